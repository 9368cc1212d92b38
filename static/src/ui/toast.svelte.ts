import { errorText } from '../api/errors';

const SHOWN_MS = 5000;

let current = $state.raw<{ text: string; bad: boolean } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function currentToast() {
  return current;
}

/** Show and announce a passing message, in place of any earlier one. */
export function toast(text: string, { bad = false } = {}): void {
  current = { text, bad };
  clearTimeout(timer);
  timer = setTimeout(() => (current = null), SHOWN_MS);
}

export function toastError(error: unknown): void {
  toast(errorText(error), { bad: true });
}
