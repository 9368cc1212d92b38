import { t } from '../i18n';
import { labelledName } from '../ui/botName';
import type { TablePlayer } from './types';

const LONGEST_NAME = 16;

/** Only for where a bot account's label stands beside it. */
export function bareNameOf(player: TablePlayer | undefined): string {
  return !player || player.kind === 'deleted' ? t('table.deleted') : player.username;
}

export function nameOf(player: TablePlayer | undefined): string {
  return labelledName({ username: bareNameOf(player), bot: player?.bot });
}

/** A name for a sentence that has to fit beside the cards. */
export function shortNameOf(player: TablePlayer | undefined): string {
  const name = bareNameOf(player);
  const username = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  return labelledName({ username, bot: player?.bot });
}
