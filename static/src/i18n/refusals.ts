import { locale, t, type MessageKey, type MessageParams } from '.';

const UNITS = [
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Rounded up to the largest unit of which there are at least two, as the server does. */
export function durationText(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1];
  const count = Math.max(1, Math.ceil(seconds / size));
  return count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });
}

/** A message of the server's catalogue, whose `{seconds:duration}` spells a length of time. */
export function refusalText(key: MessageKey, params: MessageParams = {}): string {
  const seconds = (form?: string) =>
    form === 'duration' ? durationText(Number(params.seconds)) : String(params.seconds);
  return t(key, { ...params, seconds });
}
