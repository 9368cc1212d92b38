import { t } from '../i18n';
import { labelledName } from '../ui/botName';
import { gameWithPerson } from './games';
import type { Challenge } from './types';

/** Why the visitor cannot accept this challenge just now, if they cannot. */
export function obstacleTo({ days, host, host_playing }: Challenge): string | null {
  if (days) return null;
  if (gameWithPerson()) return t('banner.challenge.youPlaying');
  return host_playing ? t('banner.challenge.hostPlaying', { name: labelledName(host) }) : null;
}

/** Why a list or a banner has no Accept. An absent host can be waited for from the invitation. */
export function caveatTo(challenge: Challenge): string | null {
  const { days, host, host_online } = challenge;
  const away = !days && !host_online;
  return (
    obstacleTo(challenge) ??
    (away ? t('banner.challenge.hostAway', { name: labelledName(host) }) : null)
  );
}
