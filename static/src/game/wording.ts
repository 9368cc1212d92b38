import { t } from '../i18n';
import { inSeries } from '../lobby/games';
import { moveWords } from '../table/narration';
import { shortNameOf } from '../table/players';
import type { RatedReason, Snapshot } from './types';

/** The site draws a game at this many moves. */
const MOVE_CAP = 1000;

/** Minutes and seconds, rounded up so that 0:00 means that no time is left. */
export function formatTime(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whether a game is rated, and why. */
export const stakesText = (reason: RatedReason) => t(`game.stakes.${reason}`);

export function hintText(move: string): string {
  const { kind, params } = moveWords(move);
  return t(`hint.${kind}`, params);
}

/** The score of the series or the run of rematches, the near player's first. A run's 0–0 is left out. */
export function scoreLine(game: Pick<Snapshot, 'seat' | 'series'>): string {
  const { best_of, wins, tally } = game.series;
  const [score, seat] = [best_of === 1 ? tally : wins, game.seat ?? 0];
  const params = { near: score[seat], far: score[1 - seat], count: best_of ?? 1 };
  if (inSeries(game)) return t('game.series', params);
  return params.near + params.far ? t('game.run', params) : '';
}

type Finished = Pick<
  Snapshot,
  'outcome' | 'players' | 'seat' | 'series' | 'view' | 'ply' | 'called_off'
>;

type Cause =
  'goal' | 'resignation' | 'timeout' | 'abandonment' | 'forfeit' | 'calledOff' | 'absent';

/** A message about one player, in its version for "you" if that player is reading. */
function about(
  key: `result.${'won' | 'series' | `why.${Cause}`}`,
  who: number,
  { players, seat, view }: Finished,
): string {
  const name = shortNameOf(players[who]);
  const params = {
    name,
    winner: name,
    loser: name,
    score: view.scores[who],
    goal: view.goals[who],
  };
  return t(who === seat ? `${key}.you` : key, params);
}

function whyCalledOff(game: Finished): string {
  const { by = null, absent = [false, false] } = game.called_off ?? {};
  if (by !== null) return about('result.why.calledOff', by, game);
  if (absent[0] !== absent[1]) return about('result.why.absent', absent.indexOf(true), game);
  return t(absent[0] ? 'result.why.bothAbsent' : 'result.why.aborted');
}

function whyItEnded(game: Finished): string {
  const { winner = null, reason = 'aborted' } = game.outcome ?? {};
  if (reason === 'aborted') return whyCalledOff(game);
  if (reason === 'stalemate' && game.ply >= MOVE_CAP) return t('result.why.cap');
  if (reason === 'stalemate' || reason === 'agreement') return t(`result.why.${reason}`);
  return about(`result.why.${reason}`, reason === 'goal' ? winner! : 1 - winner!, game);
}

/** The heading of a finished game, and the sentence that says why it ended. */
export function describeResult(game: Finished): { title: string; why: string } {
  const { outcome, series } = game;
  const why = whyItEnded(game);
  if (inSeries(game) && series.over && series.winner != null) {
    return {
      title: about('result.series', series.winner, game),
      why: series.forfeited ? about('result.why.forfeit', 1 - series.winner, game) : why,
    };
  }
  if (outcome?.winner != null) return { title: about('result.won', outcome.winner, game), why };
  return { title: t(outcome?.reason === 'aborted' ? 'result.aborted' : 'result.drawn'), why };
}
