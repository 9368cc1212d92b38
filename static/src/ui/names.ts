import { SvelteSet } from 'svelte/reactivity';
import { t } from '../i18n';
import { labelledName } from './botName';

/** For answers that give a name alone. Nobody can register one of this shape. */
export const isDeleted = (username: string) => /^Deleted\d{12}$/.test(username);

/** Where answers give names alone, whoever loads one puts its bot accounts' here. */
export const botNames = new SvelteSet<string>();

/** Only for where a bot account's label stands beside it. */
export const bareName = (username: string) => (isDeleted(username) ? t('table.deleted') : username);

export const shownName = (username: string, bot = botNames.has(username)) =>
  labelledName({ username: bareName(username), bot });
