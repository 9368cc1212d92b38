import { http } from '../api/http';
import { t } from '../i18n';
import { session } from '../session.svelte';
import type { Banner } from './banners.svelte';

let suspended = $state<{ guest: boolean } | null>(null);

/** A suspended player is signed out and so has no inbox: ask the server whether that was why. */
export function followSuspension(): void {
  let last = session.me;
  $effect(() => {
    const { me } = session;
    if (me) suspended = null;
    else if (last) {
      const { username, guest } = last;
      http.get('/api/users/{username}', { path: { username } }).then(
        (profile) => (suspended = profile.suspended ? { guest } : null),
        () => {}, // Signing in again gives the reason too.
      );
    }
    last = me;
  });
}

export function suspensionBanner(): Banner | null {
  if (!suspended) return null;
  const dismiss = async () => void (suspended = null);
  return {
    key: 'suspended',
    icon: 'shield',
    title: t('banner.suspended'),
    text: suspended.guest ? undefined : t('banner.suspended.text'),
    actions: [{ label: t('banner.understood'), run: dismiss, quick: true }],
  };
}
