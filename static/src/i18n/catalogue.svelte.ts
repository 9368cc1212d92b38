import bundled from './bundled';

/** Text with `{name}` placeholders, or its forms: see docs/translating.md. */
export type Message = string | Record<string, string>;

// Read once, since a browser's Translate rewrites it.
const language = globalThis.document?.documentElement.lang || 'en';

let everything = $state.raw<Partial<Record<string, Message>>>({});
let request: Promise<unknown> | undefined;

/** Fetch every message, for a key that the build could not see. What shows it is then redrawn. */
export function loadEverything(): void {
  request ??= import('./everything').then(
    (all) => (everything = all.default),
    () => (request = undefined),
  );
}

/** The page's language, for `Intl` formatters. The server chose it, and a change reloads the page. */
export function locale(): string {
  return language;
}

export function findMessage(key: string): Message | undefined {
  return bundled[key] ?? everything[key];
}
