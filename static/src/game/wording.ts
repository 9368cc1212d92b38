import { t } from '../i18n';
import { inSeries } from '../lobby/games';
import { shortNameOf } from '../table/prose';
import type { RatedReason, Snapshot } from './types';

/** The site draws a game at this many moves. */
const MOVE_CAP = 1000;

/** Minutes and seconds, rounded up so that 0:00 means that no time is left. */
export function formatTime(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const ratedText = (rated: boolean, reason: RatedReason) =>
  t(rated ? 'game.rated' : 'game.unrated', { why: t(`game.why.${reason}`) });

/** A score by seats, the near player's first. */
export const scoreText = (wins: number[], { seat }: Snapshot) =>
  t('game.score', { near: wins[seat ?? 0], far: wins[1 - (seat ?? 0)] });

export function seriesText(game: Snapshot): string {
  const { best_of, wins, tally } = game.series;
  const score = scoreText(best_of === 1 ? tally : wins, game);
  return inSeries(game)
    ? t('game.series', { count: best_of ?? 1, score })
    : t('game.run', { score });
}

/** The heading of a finished game, and the sentence that says why it ended. */
export function verdict(
  game: Pick<Snapshot, 'outcome' | 'players' | 'seat' | 'series' | 'view' | 'ply'>,
): { title: string; why: string } {
  const { outcome, players, seat, series, view } = game;
  const { winner = null, reason = 'aborted' } = outcome ?? {};
  const name = (who: number) => (who === seat ? t('log.you') : shortNameOf(players[who]));
  const won = winner ?? 0;
  const capped = reason === 'stalemate' && game.ply >= MOVE_CAP;
  const missed = reason === 'aborted' && players.every(({ kind }) => kind !== 'bot');
  const why = t(`result.why.${capped ? 'cap' : missed ? 'missed' : reason}`, {
    winner: name(won),
    loser: name(1 - won),
    score: view.scores[won],
    goal: view.goals[won],
  });
  if (inSeries(game) && series.over && series.winner != null) {
    return {
      title: t('result.series', { winner: name(series.winner) }),
      why: series.forfeited ? t('result.why.forfeit', { loser: name(1 - series.winner) }) : why,
    };
  }
  if (winner === null)
    return { title: t(reason === 'aborted' ? 'result.aborted' : 'result.drawn'), why };
  return { title: t('result.won', { winner: name(winner) }), why };
}
