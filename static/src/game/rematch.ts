import { t } from '../i18n';
import { inSeries } from '../lobby/games';
import { shortNameOf } from '../table/players';
import type { Snapshot } from './types';

type Finished = Pick<Snapshot, 'seat' | 'players' | 'series' | 'rematch'>;

/** What comes after a finished game: a rematch, a series' next game, or another series. */
export function whatIsNext(game: Finished): 'rematch' | 'game' | 'series' {
  // A series whose first game was called off has no rematch, and nothing to show.
  if (!inSeries(game) || !game.rematch) return 'rematch';
  return game.series.over ? 'series' : 'game';
}

const opponentIsDeleted = ({ players, rematch }: Finished) =>
  players.some(({ kind }) => kind === 'deleted') || !!rematch?.barred?.includes('deleted');

/** Whether the reader is a player who could ever play on from this game. */
export const canPlayOn = (game: Finished) =>
  game.seat !== null && !!game.rematch && !opponentIsDeleted(game);

/** Where the two players stand on playing again, as told to one of them. */
export function rematchStatus(game: Finished): string {
  const { seat, rematch, players } = game;
  if (!rematch || rematch.next_game_id || seat === null) return '';
  const { offers, ended, declined, barred } = rematch;
  const name = shortNameOf(players[1 - seat]);
  if (opponentIsDeleted(game)) return t('rematch.deleted');
  if (offers[1 - seat]) return t(`rematch.asked.${whatIsNext(game)}`, { name });
  if (offers[seat]) return t('rematch.waiting', { name });
  if (barred?.[seat]) return t('rematch.usedUp', { name });
  if (ended)
    return t(`rematch.ended.${ended.seat === seat ? 'you' : 'other'}.${ended.reason}`, { name });
  return declined === 1 - seat ? t('rematch.declined', { name }) : '';
}
