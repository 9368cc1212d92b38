import { http } from '../api/http';
import { session } from '../session.svelte';
import { Resource } from '../ui/resource.svelte';

/** My rating and streak, or null when signed out. It is fetched again when `cue` changes. */
export function watchProgress(cue?: () => unknown) {
  const username = $derived(session.me?.username);
  return new Resource(async () => {
    cue?.();
    return username ? http.get('/api/me/puzzles') : null;
  });
}
