import { t } from '../i18n';

/** For answers that give a name alone. Nobody can register one of this shape. */
export const isDeleted = (username: string) => /^Deleted\d{12}$/.test(username);

export const shownName = (username: string) =>
  isDeleted(username) ? t('table.deleted') : username;
