/**
 * Copy a field that selects its text when focused. If that fails, it is left selected.
 * Browsers keep navigator.clipboard from pages on plain HTTP, as on a club's own network.
 */
export function copyField(field: HTMLInputElement | null): boolean {
  const focused = document.activeElement as HTMLElement | null;
  field?.focus();
  const copied = document.execCommand('copy');
  if (copied) focused?.focus();
  return copied;
}
