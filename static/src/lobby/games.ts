import { t } from '../i18n';
import { session } from '../session.svelte';
import { labelledName } from '../ui/botName';
import { joinParts, lengthName } from './choices';
import type { Challenge, Game, OwnGame } from './types';

/** Whether the game is one of a best of three or more. */
export const inSeries = ({ series }: Pick<Game, 'series'>) => (series.best_of ?? 1) > 1;

export function opponentIn({ game, seat }: Pick<OwnGame, 'game' | 'seat'>) {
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

/** A series that is decided outweighs its last game, which the player who left it may have won. */
export function resultText({ game, seat }: OwnGame): string {
  if (inSeries(game) && game.series.winner != null)
    return t(game.series.winner === seat ? 'result.series.you' : 'result.seriesLost');
  const winner = game.outcome?.winner ?? null;
  return t(winner === null ? 'lobby.drew' : winner === seat ? 'lobby.won' : 'lobby.lost');
}

export function seriesScore({ game: { series }, seat }: Pick<OwnGame, 'game' | 'seat'>): string {
  const [mine, theirs] = [series.wins[seat], series.wins[1 - seat]];
  const standing = mine > theirs ? 'ahead' : mine < theirs ? 'behind' : 'level';
  const score = t(`lobby.series.${standing}`, { mine, theirs });
  return joinParts(lengthName(series.best_of ?? 1), score);
}

/** The host's `name` and the `opponent`'s, for a sentence about a challenge. */
export const namesIn = ({ host, opponent, opponent_bot }: Challenge) => ({
  name: labelledName(host),
  opponent: labelledName({ username: opponent ?? '', bot: opponent_bot }),
});

export const sentText = (challenge: Challenge) =>
  challenge.opponent
    ? t('lobby.sent.direct', { name: namesIn(challenge).opponent })
    : t('lobby.sent.link');
