import { locale } from '../i18n';

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** The two largest units, such as "2d 5h". It rounds down, so that it never promises too much. */
export function timeLeftText(seconds: number, unitDisplay: 'narrow' | 'long' = 'narrow'): string {
  const parts = Object.entries({
    day: Math.floor(seconds / DAY),
    hour: Math.floor((seconds % DAY) / HOUR),
    minute: Math.floor((seconds % HOUR) / MINUTE),
  }).slice(seconds >= DAY ? 0 : 1, seconds >= DAY ? 2 : 3);
  const counted = parts.filter(([, count]) => count > 0);
  const words = (counted.length ? counted : parts.slice(-1)).map(([unit, count]) =>
    count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay }),
  );
  return new Intl.ListFormat(locale(), { type: 'unit', style: unitDisplay }).format(words);
}

/** The server's reminder comes at the same point. */
export const isUrgent = (seconds: number, days: number) => seconds < (days * DAY) / 5;
