import { t } from '../i18n';
import { gameWithPerson } from './games';
import type { Challenge } from './types';

/** Why the visitor cannot accept this challenge just now, if they cannot. */
export function obstacleTo({ days, host, host_playing }: Challenge): string | null {
  if (days) return null;
  if (gameWithPerson()) return t('banner.challenge.youPlaying');
  return host_playing ? t('banner.challenge.hostPlaying', { name: host.username }) : null;
}
