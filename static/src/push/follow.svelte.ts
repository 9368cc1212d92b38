import { untrack } from 'svelte';
import { route } from '../router.svelte';
import { session } from '../session.svelte';
import { memory } from './memory.svelte';

/** Only a browser that has turned push on loads the rest. A failure waits for the next visit. */
function withDevice(work: (device: typeof import('./device')) => Promise<void>): void {
  if (untrack(() => memory.current.owner)) import('./device').then(work).catch(() => {});
}

/** Keep the app icon's count, the subscription and the notifications on show true. */
export function followSession(): void {
  const username = $derived(session.me?.username);
  const waiting = $derived(session.me?.correspondence.filter((game) => game.my_turn).length ?? 0);

  $effect(() => {
    if (session.ready) navigator.setAppBadge?.(waiting).catch(() => {});
  });
  $effect(() => {
    const name = username;
    if (session.ready) withDevice((device) => device.reconcile(name));
  });
  $effect(() => {
    // `me` is fetched again on every return to the tab.
    const { path } = route;
    if (session.me && !document.hidden) withDevice((device) => device.dismiss(path));
  });
}
