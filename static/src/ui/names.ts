import { SvelteSet } from 'svelte/reactivity';
import { t } from '../i18n';
import { labelledName } from './botName';

/** For answers that give a name alone. Nobody can register one of this shape. */
export const isDeleted = (username: string) => /^Deleted\d{12}$/.test(username);

/** Where answers give names alone, whoever loads one puts its bot accounts' here. */
export const botNames = new SvelteSet<string>();

export const shownName = (username: string) =>
  isDeleted(username)
    ? t('table.deleted')
    : labelledName({ username, bot: botNames.has(username) });
