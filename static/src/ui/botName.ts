import { t } from '../i18n';

export interface Named {
  username: string;
  bot?: boolean;
}

/** A name for a sentence or a title, where `BotLabel` cannot stand beside it. */
export const labelledName = ({ username, bot }: Named) =>
  bot ? t('bots.name', { name: username }) : username;
