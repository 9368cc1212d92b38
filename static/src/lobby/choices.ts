import { isMessageKey, isolated, locale, t } from '../i18n';
import { site } from '../site.svelte';

/** A line may break after the dot, but never begins with one. */
const DOT = '\u00a0· ';

const named = (key: string) => (isMessageKey(key) ? t(key) : key);

export const rulesName = (rules: string) => named(`rules.name.${rules}`);
export const levelName = (level: number) => named(`setup.level.${level}`);
export const levelHint = (level: number) => named(`setup.level.${level}.hint`);

/** Short facts on one line. Those that are absent are left out. */
export const joinParts = (...parts: (string | false | null | undefined)[]) =>
  parts.flatMap((part) => (part ? isolated(part) : [])).join(DOT);

export function rulesHint(rules: string): string {
  const hint = named(`setup.rules.${rules}`);
  return rules === site.ranked_rules ? `${hint} ${t('setup.ranked')}` : hint;
}

function readClock(clock: string) {
  const [initial, seconds] = clock.split('+').map(Number);
  return { minutes: Number((initial / 60).toFixed(initial < 60 ? 2 : 1)), seconds };
}

/** "300+5", in seconds, is shown as "5+5", in minutes and seconds. */
export function clockName(clock: string | null): string {
  if (!clock) return t('setup.clock.none');
  const { minutes, seconds } = readClock(clock);
  return `${minutes.toLocaleString(locale())}+${seconds}`;
}

export function clockHint(clock: string | null): string {
  return clock ? t('setup.clock.hint', readClock(clock)) : t('setup.clock.none.hint');
}

/** A game's clock, or its days for each move. */
export const paceName = ({ clock, days }: Pick<Terms, 'clock' | 'days'>) =>
  days ? t('setup.days.name', { count: days }) : clockName(clock ?? null);

export function lengthName(bestOf: number): string {
  return t('setup.length.name', { count: bestOf });
}

interface Terms {
  rules: string;
  rated?: boolean;
  clock?: string | null;
  days?: number | null;
  best_of?: number | null;
  series?: { best_of: number | null };
}

/** A table's or a game's settings on one line, such as "Standard · 5+5 · Best of 3". */
export function describeTable({ rules, clock, days, best_of, series }: Terms): string {
  const games = best_of ?? series?.best_of ?? 1;
  return joinParts(
    rulesName(rules),
    clock !== undefined && paceName({ clock, days }),
    games > 1 && lengthName(games),
  );
}

export function describeGame(game: Terms): string {
  return joinParts(t(game.rated ? 'lobby.rated' : 'lobby.unrated'), describeTable(game));
}

/** A game against a chosen opponent, which is never rated. */
export const describeOffer = (terms: Terms) => joinParts(describeTable(terms), t('lobby.unrated'));

/** Options for a `Segmented`. */
export function optionsOf<T>(values: readonly T[], name: (value: T) => string) {
  return values.map((value) => ({ value, label: name(value) }));
}
