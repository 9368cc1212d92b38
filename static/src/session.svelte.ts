import { ApiError, http } from './api/http';
import type { components } from './api/schema';
import { on, reconnect } from './api/socket.svelte';
import { onWake } from './api/wake';

export type Me = components['schemas']['Me'];

const RETRY_MS = 2000;

let me = $state.raw<Me | null>(null);
let ready = $state(false);
let latest: Promise<void>;
let retry: ReturnType<typeof setTimeout> | undefined;

/** `me` is null when signed out, and also until `ready`. */
export const session = {
  get me() {
    return me;
  },
  get ready() {
    return ready;
  },
};

/** Fetch who I am again. Call it after anything that may have changed the cookie. */
export function refresh(): Promise<void> {
  clearTimeout(retry);
  const attempt: Promise<void> = http
    .get('/api/me')
    .catch((error: ApiError) => {
      if (error.status === 401) return null;
      if (attempt === latest) retry = setTimeout(refresh, RETRY_MS);
      return me;
    })
    .then((answer) => {
      if (attempt !== latest) return latest;
      const changed = !ready || answer?.username !== me?.username;
      me = answer;
      ready = true;
      if (changed) reconnect();
    });
  return (latest = attempt);
}

/** Make sure that somebody is signed in, as a new guest if need be. */
export async function ensurePlayer(): Promise<void> {
  await latest;
  if (me) return;
  await http.post('/api/auth/guest');
  await refresh();
}

export async function signOut(): Promise<void> {
  await http.post('/api/auth/logout');
  await refresh();
}

void refresh();
on('me:changed', refresh);
// The visitor may have signed in or out in another tab.
onWake(refresh);
