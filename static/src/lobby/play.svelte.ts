import type { Requests } from '../api/events';
import { connection, requestOrThrow, onConnect, request } from '../api/socket.svelte';
import { preferences } from '../preferences.svelte';
import { navigate } from '../router.svelte';
import { ensurePlayer, refresh, session } from '../session.svelte';
import { readStored, writeStored } from '../stored';
import { refOf } from '../ui/playerRef';
import { gameWithPerson } from './games';
import type { OwnGame } from './types';

const KEY = 'cuttle.search';

/**
 * My place in the queue. It follows the server while connected. The server forgets a player whose
 * last socket has gone, so the tab remembers, and joins again after a reload or a lost connection.
 */
export const search = $state(
  readStored(() => sessionStorage, KEY, { active: false, ratedOnly: false, since: 0 }),
);

const RETRY_MS = 1000;

let rejoined = $state(false);
let attempts = 0;

async function rejoin(): Promise<void> {
  const attempt = ++attempts;
  const current = () => attempt === attempts && connection.online;
  rejoined = false;
  if (search.active) {
    const ack = await request('queue:join', { rated_only: search.ratedOnly });
    // Only a real refusal ends the search; a server that is still waking up does not.
    if (!ack.ok && ['offline', 'unavailable'].includes(ack.error.code)) {
      return void setTimeout(() => current() && rejoin(), RETRY_MS);
    }
  }
  // Whatever was announced while there was no socket has been missed.
  if (session.me) await refresh();
  if (current()) rejoined = true;
}

onConnect(rejoin);

$effect.root(() => {
  $effect(() => {
    if (!connection.online || !rejoined) return;
    const mine = session.me?.seek;
    if (mine && !search.active) search.since = Date.now() - mine.seconds * 1000;
    search.active = Boolean(mine);
  });
  // Only a change on the server counts, so that a slow answer cannot undo a newer choice.
  const ratedOnly = $derived(session.me?.seek?.rated_only);
  $effect(() => {
    if (ratedOnly !== undefined) search.ratedOnly = ratedOnly;
  });
  $effect(() => writeStored(() => sessionStorage, KEY, search));
});

export async function seek(ratedOnly = search.ratedOnly): Promise<void> {
  await ensurePlayer();
  search.ratedOnly = ratedOnly && !session.me?.guest;
  await requestOrThrow('queue:join', { rated_only: search.ratedOnly });
  await refresh();
}

export async function stopSeeking(): Promise<void> {
  if (!connection.online || !rejoined) {
    search.active = false;
    return void request('queue:leave');
  }
  await requestOrThrow('queue:leave');
  await refresh();
}

async function sitDown(start: () => Promise<{ game_id: string }>): Promise<void> {
  await ensurePlayer();
  navigate(`/game/${(await start()).game_id}`);
}

export function playComputer(level = preferences.botLevel, rules = preferences.botRules) {
  return sitDown(() => requestOrThrow('bot:start', { level, rules }));
}

export function acceptChallenge(id: string): Promise<void> {
  return sitDown(() => requestOrThrow('challenge:accept', { challenge_id: id }));
}

/** Withdraw my own challenge, or decline one that was made to me. */
export async function cancelChallenge(id: string): Promise<void> {
  await requestOrThrow('challenge:cancel', { challenge_id: id });
  await refresh();
}

export type Invitation = Requests['challenge:create'];

/** Set up a table, and go to the page where its host waits. */
export async function invite(invitation: Invitation): Promise<void> {
  await ensurePlayer();
  const { challenge_id } = await requestOrThrow('challenge:create', invitation);
  await refresh();
  navigate(`/join/${challenge_id}`);
}

/** An opponent who has left the table would never see an offer made there; a challenge finds them. */
export function challengeAgain({ game, seat }: Pick<OwnGame, 'game' | 'seat'>): Promise<void> {
  const { rules, clock, days, series } = game;
  return invite({
    rules,
    clock,
    days,
    best_of: series.best_of ?? 1,
    opponent: refOf(game.players[1 - seat]),
  });
}

export async function acceptRematch(gameId: string): Promise<void> {
  const slowGames = () => session.me?.correspondence.map(({ game_id }) => game_id) ?? [];
  const before = slowGames();
  await requestOrThrow('game:rematch', { game_id: gameId });
  await refresh();
  const dealt = slowGames().find((id) => !before.includes(id));
  navigate(`/game/${dealt ?? gameWithPerson()?.game.game_id ?? gameId}`);
}
