import type { Schemas } from '../api/types';
import { t } from '../i18n';
import { timeLeftText } from './time';

export type CorrespondenceTable = Schemas['CorrespondenceTable'];

/** The games that the correspondence panel has loaded, for the rest of its page. */
export const correspondence = $state<{ tables: CorrespondenceTable[] }>({ tables: [] });

/** Whether the player who must decide is on holiday. */
export const clockStopped = ({ on_holiday, my_turn, seat }: CorrespondenceTable) =>
  on_holiday[my_turn ? seat : 1 - seat];

/** Whose move it is, and how long they have. */
export function statusText(table: CorrespondenceTable): string {
  const mover = table.my_turn ? 'mine' : 'theirs';
  return t(`correspondence.status.${mover}${clockStopped(table) ? '.holiday' : ''}`, {
    time: timeLeftText(table.seconds_left),
  });
}
