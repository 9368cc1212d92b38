import { on, onConnect, request } from '../api/socket.svelte';
import { session } from '../session.svelte';
import type { Lobby } from './types';

let lobby = $state.raw<Lobby | null>(null);
let error = $state.raw<unknown>(null);
let watchers = 0;

/** The live lobby: null until it has arrived, and while nothing is watching it. */
export const feed = {
  get lobby() {
    return lobby;
  },
  get error() {
    return error;
  },
};

export async function fetchLobby(): Promise<void> {
  const ack = await request('lobby:watch');
  error = ack.ok ? null : ack.error;
  if (ack.ok && watchers) lobby = ack.lobby;
}

/** Keep the feed live until the returned function is called: `$effect(watchLobby)`. */
export function watchLobby(): () => void {
  if (++watchers === 1) void fetchLobby();
  return () => {
    if (--watchers) return;
    lobby = null;
    void request('lobby:unwatch');
  };
}

on('lobby:state', (state) => watchers && (lobby = state));
onConnect(() => watchers && fetchLobby());

/** The open tables of both paces, those that can be played now first. */
export const tablesIn = ({ tables, correspondence_tables }: Lobby) => [
  ...tables,
  ...correspondence_tables,
];

export const isAlone = () => !!feed.lobby && feed.lobby.online <= (session.me ? 1 : 0);
