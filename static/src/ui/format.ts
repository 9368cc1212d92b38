import type { Player, Score, Standing } from '../api/types';
import { locale, t } from '../i18n';

const UNITS = [
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const RECENT_SECONDS = 7 * 86400;

export function dateText(
  seconds: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(seconds * 1000).toLocaleString(locale(), options);
}

/** "3 hours ago" within the last week, and the date before that. */
export function agoText(seconds: number): string {
  const age = Date.now() / 1000 - seconds;
  if (age > RECENT_SECONDS) return dateText(seconds);
  const [unit, size] = UNITS.find(([, size]) => age >= size) ?? ['second', Infinity];
  return new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(
    -Math.floor(Math.max(age, 0) / size),
    unit,
  );
}

export const gamesIn = ({ wins, losses, draws }: Score) => wins + losses + draws;

export function winRateText(score: Score): string {
  const games = gamesIn(score);
  return games ? (score.wins / games).toLocaleString(locale(), { style: 'percent' }) : '–';
}

export const ratingText = ({ rating, provisional }: Standing) =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;

/** Rounded down, so that an RD shown as 100 always comes with its question mark. */
export const rdOf = ({ rd }: Standing) => Math.floor(rd);

/** A deleted account's placeholder name and last rating say nothing, so neither is shown. */
export function shown(player: Player): Player {
  return player.kind === 'deleted'
    ? { ...player, username: t('table.deleted'), rating: null }
    : player;
}

export function sumOf(scores: Score[]): Score {
  const total = (key: keyof Score) => scores.reduce((sum, score) => sum + score[key], 0);
  return { wins: total('wins'), losses: total('losses'), draws: total('draws') };
}
