import { t } from '../i18n';

/** Reports and the log give names alone. Nobody can register one of this shape. */
export const isDeleted = (username: string) => /^Deleted\d{12}$/.test(username);

export const shownName = (username: string) =>
  isDeleted(username) ? t('table.deleted') : username;
