import { untrack } from 'svelte';
import { on } from '../api/socket.svelte';
import { requestAttention, clearAttention, isAttentive } from '../attention';
import { isLastTable } from '../game/seats.svelte';
import type { Snapshot } from '../game/types';
import { t } from '../i18n';
import { feed, watchLobby } from '../lobby/feed.svelte';
import { gameWithPerson, opponentIn } from '../lobby/games';
import { currentOffers } from '../lobby/offers';
import { search } from '../lobby/play.svelte';
import type { Lobby, OwnGame } from '../lobby/types';
import { preferences } from '../preferences.svelte';
import { navigate, route } from '../router.svelte';
import { refresh, session } from '../session.svelte';
import { site } from '../site.svelte';
import { play } from '../sound';
import { labelledName } from '../ui/botName';
import type { Banner } from './banners.svelte';

const SEEK_ALERT_GAP_MS = 30_000;

let lastSeen: Snapshot | undefined;
on('game:state', (snapshot) => (lastSeen = snapshot));

export function atTable(gameId: string): boolean {
  return route.path === `/game/${gameId}`;
}

/** A game's table shows its offer, and so does the replay of the game that was played last. */
const showsOffer = (gameId: string) =>
  atTable(gameId) || (route.path === `/game/${gameId}/replay` && isLastTable(gameId));

function alertToGame(own: OwnGame): void {
  const table = lastSeen && atTable(lastSeen.game_id) ? lastSeen : null;
  // The table moves on to its series' next game by itself.
  if (atTable(own.game.game_id) || table?.series.id === own.game.series_id) return;
  play('found');
  const playingComputer = table?.status === 'playing' && table.seat !== null;
  // Taking the seat starts the clock, so nobody is seated unless they are looking and not playing.
  if (isAttentive() && !playingComputer) navigate(`/game/${own.game.game_id}`);
  else requestAttention(t('banner.found', { name: labelledName(opponentIn(own)) }));
}

function alertOnGames(): void {
  // Every new socket gets `game:start` again. A game that was there on page load gets only a banner.
  let told: string | null | undefined;
  $effect(() => {
    if (session.ready) told = untrack(() => session.me?.game_id);
  });
  $effect(() =>
    on('game:start', async ({ game_id }) => {
      if (game_id === told) return;
      await refresh();
      const own = gameWithPerson();
      if (own?.game.game_id !== game_id || game_id === told) return;
      told = game_id;
      if (own.game.status === 'waiting') alertToGame(own);
    }),
  );
}

export function incomingChallenges() {
  const me = session.me;
  return me?.challenges.filter(({ opponent }) => opponent === me.username) ?? [];
}

/** The table shows its own offer, and nobody can take one up in the middle of another game. */
export function incomingOffers() {
  return gameWithPerson() ? [] : currentOffers().filter(({ gameId }) => !showsOffer(gameId));
}

/** A banner that only comes into view on another page is not news. */
function alertOnBanners(banners: () => Banner[]): void {
  let shown: string[] = [];
  let path = route.path;
  $effect(() => {
    const fresh = banners().find(({ alert, key }) => alert && !shown.includes(key));
    const moved = path !== route.path;
    [shown, path] = [banners().map(({ key }) => key), route.path];
    if (!shown.length && route.match.page !== 'Game') clearAttention();
    if (!fresh || moved) return;
    play('turn');
    requestAttention(fresh.title);
  });
}

/** Somebody has started seeking, and the visitor asked to be told. */
export const seekerAlert = $state({ raised: false });

function announceSeeker(): void {
  const text = t('alert.seeker');
  play('turn');
  requestAttention(text);
  if (isAttentive() || globalThis.Notification?.permission !== 'granted') return;
  try {
    const options = { body: text, icon: '/icon-192.png', tag: 'seeker' };
    new Notification(site.club.name, options).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker; the sound and title remain.
  }
}

function alertOnSeekers(): void {
  let before: Lobby | null = null;
  let announcedAt = -Infinity;

  const anybodyToMeet = () =>
    !!feed.lobby?.seeking && !session.me?.seek && !search.active && !gameWithPerson();

  async function consider(): Promise<void> {
    // The new seeker may be me, in this tab or another, and the lobby can say so first.
    if (session.me) await refresh();
    if (!anybodyToMeet()) return;
    seekerAlert.raised = true;
    if (performance.now() - announcedAt < SEEK_ALERT_GAP_MS) return;
    announcedAt = performance.now();
    announceSeeker();
  }

  $effect(() => {
    if (seekerAlert.raised && !anybodyToMeet()) seekerAlert.raised = false;
  });
  $effect(() => (preferences.seekAlert ? watchLobby() : undefined));
  $effect(() => {
    const { lobby } = feed;
    const arrived = lobby && before && lobby.seeking > before.seeking;
    before = lobby;
    if (arrived && preferences.seekAlert) void untrack(consider);
  });
}

/** Get the visitor's attention, on any page, when somebody wants to play. */
export function listenForAlerts(banners: () => Banner[]): void {
  alertOnGames();
  alertOnBanners(banners);
  alertOnSeekers();
}
