import { isMessageKey, t } from '../i18n';

/** A line may break after the dot, but never begins with one. */
const DOT = '\u00a0· ';

const named = (key: string) => (isMessageKey(key) ? t(key) : key);

export const rulesName = (rules: string) => named(`rules.name.${rules}`);
export const rulesHint = (rules: string) => named(`setup.rules.${rules}`);
export const levelName = (level: number) => named(`setup.level.${level}`);
export const levelHint = (level: number) => named(`setup.level.${level}.hint`);

/** "300+5", in seconds, is shown as "5+5", in minutes and seconds. */
export function clockName(clock: string | null): string {
  if (!clock) return t('setup.clock.none');
  const [initial, increment] = clock.split('+').map(Number);
  return `${Number((initial / 60).toFixed(initial < 60 ? 2 : 1))}+${increment}`;
}

export function clockHint(clock: string | null): string {
  if (!clock) return t('setup.clock.none.hint');
  const [minutes, seconds] = clockName(clock).split('+');
  return t('setup.clock.hint', { minutes, seconds });
}

export function lengthName(bestOf: number): string {
  return t('setup.length.name', { count: bestOf });
}

interface Terms {
  rules: string;
  rated?: boolean;
  clock?: string | null;
  best_of?: number | null;
  series?: { best_of: number | null };
}

/** A table's or a game's settings on one line, such as "Standard · 5+5 · Best of 3". */
export function describeTable({ rules, clock, best_of, series }: Terms): string {
  const games = best_of ?? series?.best_of ?? 1;
  const parts = [
    rulesName(rules),
    clock !== undefined && clockName(clock),
    games > 1 && lengthName(games),
  ];
  return parts.filter(Boolean).join(DOT);
}

export function describeGame(game: Terms): string {
  return `${t(game.rated ? 'lobby.rated' : 'lobby.unrated')}${DOT}${describeTable(game)}`;
}

/** Options for a `Segmented`. */
export function optionsOf<T>(values: readonly T[], name: (value: T) => string) {
  return values.map((value) => ({ value, label: name(value) }));
}
