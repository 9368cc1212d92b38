import { untrack } from 'svelte';
import { on } from '../api/socket.svelte';
import { callAttention, clearAttention, isAttentive } from '../attention';
import type { Snapshot } from '../game/types';
import { t } from '../i18n';
import { feed, watchLobby } from '../lobby/feed.svelte';
import { gameWithPerson, opponentIn } from '../lobby/games';
import { search } from '../lobby/play.svelte';
import type { Lobby, OwnGame } from '../lobby/types';
import { preferences } from '../preferences.svelte';
import { navigate, route } from '../router.svelte';
import { session } from '../session.svelte';
import { play } from '../sound';
import { toast } from '../ui/toast.svelte';

const SEEK_ALERT_GAP_MS = 30_000;

let lastSeen: Snapshot | undefined;
on<Snapshot>('game:state', (snapshot) => (lastSeen = snapshot));

export function atTable(gameId: string): boolean {
  return route.path === `/game/${gameId}`;
}

function summon(own: OwnGame): void {
  const table = lastSeen && atTable(lastSeen.game_id) ? lastSeen : null;
  // The table moves on to its series' next game by itself.
  if (atTable(own.game.game_id) || table?.series.id === own.game.series_id) return;
  play('found');
  const playingComputer = table?.status === 'playing' && table.seat !== null;
  // Taking the seat starts the clock, so nobody is seated unless they are plainly here and free.
  if (isAttentive() && !playingComputer) navigate(`/game/${own.game.game_id}`);
  else callAttention(t('call.found', { name: opponentIn(own).username }));
}

function callToGames(): void {
  let known: string | null | undefined;
  $effect(() => {
    if (!session.ready) return;
    const own = gameWithPerson();
    const id = own?.game.game_id ?? null;
    if (id !== known && known !== undefined) {
      if (own?.game.status === 'waiting') untrack(() => summon(own));
      else if (!own && route.match.page !== 'Game') clearAttention();
    }
    known = id;
  });
}

export function incomingChallenges() {
  const me = session.me;
  return me?.challenges.filter(({ opponent }) => opponent === me.username) ?? [];
}

function callToChallenges(): void {
  let known: string[] = [];
  $effect(() => {
    const incoming = incomingChallenges();
    const fresh = incoming.find(({ challenge_id }) => !known.includes(challenge_id));
    known = incoming.map(({ challenge_id }) => challenge_id);
    if (!fresh) return;
    play('turn');
    callAttention(t('call.challenge', { name: fresh.host.username }));
  });
}

function announceSeeker(name: string): void {
  const text = t('alert.seeker', { name });
  play('turn');
  toast(text);
  callAttention(text);
  if (isAttentive() || globalThis.Notification?.permission !== 'granted') return;
  try {
    const options = { body: text, icon: '/icon-192.png', tag: 'seeker' };
    new Notification(t('site.name'), options).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker; the sound and title remain.
  }
}

function callToSeekers(): void {
  let before: Lobby | null = null;
  let announcedAt = -Infinity;
  $effect(() => (preferences.seekAlert ? watchLobby() : undefined));
  $effect(() => {
    const { lobby } = feed;
    const arrived = lobby && before && lobby.seeking > before.seeking && lobby.newest_seeker;
    before = lobby;
    if (!arrived || arrived === session.me?.username) return;
    if (!preferences.seekAlert || search.active || gameWithPerson()) return;
    if (performance.now() - announcedAt < SEEK_ALERT_GAP_MS) return;
    announcedAt = performance.now();
    announceSeeker(arrived);
  });
}

/** Get the visitor's attention, on any page, when somebody wants to play. */
export function listenForSummons(): void {
  callToGames();
  callToChallenges();
  callToSeekers();
}
