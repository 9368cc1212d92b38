/** Read a saved object over its defaults. Storage may be forbidden, full or hold anything. */
export function readStored<T extends object>(storage: () => Storage, key: string, defaults: T): T {
  try {
    const saved = JSON.parse(storage().getItem(key) ?? '{}');
    const entries = Object.entries(defaults).map(([name, fallback]) => [
      name,
      typeof saved[name] === typeof fallback ? saved[name] : fallback,
    ]);
    return Object.fromEntries(entries);
  } catch {
    return { ...defaults };
  }
}

export function writeStored(storage: () => Storage, key: string, value: object): void {
  const text = JSON.stringify(value);
  try {
    storage().setItem(key, text);
  } catch {
    // Without storage the value simply lasts until the page is closed.
  }
}
