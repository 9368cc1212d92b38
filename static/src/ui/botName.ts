import { t } from '../i18n';

/** A name for a sentence or a title, where `BotLabel` cannot stand beside it. */
export const labelledName = ({ username, bot }: { username: string; bot?: boolean }) =>
  bot ? t('bots.name', { name: username }) : username;
