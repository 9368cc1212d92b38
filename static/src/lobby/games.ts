import { session } from '../session.svelte';
import type { Game, OwnGame } from './types';

/** Whether the game is one of a best of three or more. */
export const inSeries = ({ series }: Pick<Game, 'series'>) => (series.best_of ?? 1) > 1;

export function opponentIn({ game, seat }: OwnGame) {
  return game.players[1 - seat];
}

/** My unfinished game against a person. One against the computer can wait; this one cannot. */
export function gameWithPerson(): OwnGame | null {
  const own = session.me?.game;
  return own && opponentIn(own).kind !== 'bot' ? own : null;
}

/** My unfinished game against the computer, unless one against a person comes first. */
export function gameWithComputer(): OwnGame | null {
  return gameWithPerson() ? null : (session.me?.game ?? null);
}
