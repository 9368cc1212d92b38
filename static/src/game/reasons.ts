/** The server's checked facts about a move, in words. Load it with `import()` from a live game. */
import type { components } from '../api/schema';
import { cardList } from '../cards/names';
import { isMessageKey, t } from '../i18n';
import { nameOf } from '../table/players';
import type { Seat, TablePlayer } from '../table/types';

export type Reason = components['schemas']['Reason'];

/** `seat` is that of the player whose move it is. */
export function reasonText(reason: Reason | null | undefined, seat: Seat, players: TablePlayer[]) {
  const key = `reason.${reason?.key}`;
  if (!reason || !isMessageKey(key)) return '';
  const params = Object.entries(reason.params).map(([name, value]) => [
    name,
    Array.isArray(value) ? cardList(value) : value,
  ]);
  const names = { name: nameOf(players[seat]), opponent: nameOf(players[1 - seat]) };
  return t(key, { ...Object.fromEntries(params), ...names });
}
