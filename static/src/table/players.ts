import { t } from '../i18n';
import type { TablePlayer } from './types';

const LONGEST_NAME = 16;

export function nameOf(player: TablePlayer | undefined): string {
  return !player || player.kind === 'deleted' ? t('table.deleted') : player.username;
}

/** A name for a sentence that has to fit beside the cards. */
export function shortNameOf(player: TablePlayer | undefined): string {
  const name = nameOf(player);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
