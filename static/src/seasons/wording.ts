import { t } from '../i18n';
import type { GameMatch } from './types';

type Score = Pick<GameMatch, 'wins' | 'losses'>;

const WINS_TO_SETTLE = 2;

export const seasonUrl = (season: string) => `/leaderboard/seasons/${season}`;

/** "2026-3" is "Season 3 of 2026". */
export function seasonName(season: string): string {
  const [year, number] = season.split('-');
  return t('season.name', { year, number });
}

export function matchState({ wins, losses }: Score) {
  if (wins >= WINS_TO_SETTLE) return 'won';
  if (losses >= WINS_TO_SETTLE) return 'lost';
  return wins > losses ? 'ahead' : wins < losses ? 'behind' : 'level';
}
