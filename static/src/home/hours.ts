import type { Period } from './types';

const HOURS = 24;
const WINDOW = 3;
const LEAST_GAMES = 3;

export interface UsualHours {
  /** Games by hour of the day, in the viewer's time. */
  games: number[];
  /** The busiest stretch, which may run past midnight. */
  busiest: number[];
  /** A date on the day of the week that has most of the games, where there is such a habit. */
  day: Date | null;
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const dateOf = ({ starts_at }: Period) => new Date(starts_at * 1000);

function countBy(periods: Period[], length: number, part: (date: Date) => number): number[] {
  const counts = Array<number>(length).fill(0);
  for (const period of periods) counts[part(dateOf(period))] += period.games;
  return counts;
}

function busiestHours(games: number[]): number[] {
  const windows = games.map((_, from) =>
    Array.from({ length: WINDOW }, (_, step) => (from + step) % HOURS),
  );
  const total = (hours: number[]) => sum(hours.map((hour) => games[hour]));
  const best = windows.reduce((most, hours) => (total(hours) > total(most) ? hours : most));
  const played = best.map((hour) => games[hour] > 0);
  return best.slice(played.indexOf(true), played.lastIndexOf(true) + 1);
}

function usualDay(periods: Period[]): Date | null {
  const games = countBy(periods, 7, (date) => date.getDay());
  const day = games.findIndex((count) => count > sum(games) / 2);
  const dates = periods.map(dateOf).filter((date) => date.getDay() === day);
  // One busy evening is not a habit.
  return new Set(dates.map((date) => date.toDateString())).size > 1 ? dates[0] : null;
}

/** Null while there are too few games to tell. */
export function usualHours(periods: Period[]): UsualHours | null {
  const games = countBy(periods, HOURS, (date) => date.getHours());
  if (sum(games) < LEAST_GAMES) return null;
  return { games, busiest: busiestHours(games), day: usualDay(periods) };
}
