import { t } from '../i18n';
import type { Game } from '../lobby/types';
import { labelledName } from '../ui/botName';
import { shown } from '../ui/format';

export function gameUrl({ game_id, status, outcome }: Game): string {
  const replayable = status === 'over' && outcome?.reason !== 'aborted';
  return `/game/${game_id}${replayable ? '/replay' : ''}`;
}

/** Who won, for a reader who is on neither side. */
export function resultText({ outcome, players }: Game): string {
  if (!outcome) return t('games.live');
  if (outcome.winner === null)
    return t(outcome.reason === 'aborted' ? 'games.aborted' : 'games.draw');
  return t('games.winner', { name: labelledName(shown(players[outcome.winner])) });
}

/** How a game ended and how long it took, such as "Resignation · 24 moves". */
export function endingText({ outcome, ply }: Game): string {
  if (outcome?.reason === 'aborted') return t('games.by.aborted');
  const moves = t('games.moves', { count: ply });
  return outcome ? `${t(`games.by.${outcome.reason}`)} · ${moves}` : moves;
}
