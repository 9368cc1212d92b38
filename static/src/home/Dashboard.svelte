<!--
  @component
  The home page of someone who has played: their standing and the ways to a game, then the club.
-->
<script lang="ts">
  import { http } from '../api/http';
  import { feed, watchLobby } from '../lobby/feed.svelte';
  import Shore from '../lobby/Shore.svelte';
  import StartButtons from '../lobby/StartButtons.svelte';
  import type { Me } from '../session.svelte';
  import { Resource } from '../ui/resource.svelte';
  import ClubBoards from './ClubBoards.svelte';
  import OwnStanding from './OwnStanding.svelte';
  import Rematches from './Rematches.svelte';
  import Waiting from './Waiting.svelte';

  let { me }: { me: Me } = $props();

  const POLL_MS = 30_000;
  const OWN_POLL_MS = 300_000;
  // Above this many online, the lobby changes too often to be a cue, and polling is enough.
  const SMALL_CLUB = 50;

  $effect(watchLobby);

  const small = $derived(feed.lobby && feed.lobby.online <= SMALL_CLUB ? feed.lobby : null);
  const playing = $derived(small?.games.map(({ game_id }) => game_id).join());
  const present = $derived(small?.online);

  const home = new Resource(() => http.get('/api/home')).keepFresh(() => me, OWN_POLL_MS);
  const opponents = new Resource(() => http.get('/api/opponents')).keepFresh(() => me, OWN_POLL_MS);
  const activity = new Resource(() => http.get('/api/activity')).keepFresh(() => playing, POLL_MS);
  const online = new Resource(() => http.get('/api/online')).keepFresh(
    () => [me, playing, present],
    POLL_MS,
  );
  const names = $derived(online.value?.players.map(({ player }) => player.username) ?? []);
</script>

<Shore>
  <div class="first">
    <OwnStanding {me} {home} />
    <div class="start"><StartButtons compact /></div>
    <Waiting {me} recent={opponents.value?.recent ?? []} />
    {#if opponents.value}<Rematches {me} opponents={opponents.value} online={names} />{/if}
  </div>
</Shore>
<ClubBoards {me} {activity} {online} {names} own={home.value?.standing} />

<style>
  .first {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(27rem, 42%);
    align-items: center;
    gap: var(--space-4) clamp(2rem, 6vw, 5rem);
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-5) var(--gutter) 2.75rem;
  }
  .first > :global(section) {
    grid-column: 1 / -1;
  }
  @media (width < 50rem) {
    .first {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
      max-width: 36rem;
      padding-block: 0 var(--space-6);
    }
  }
</style>
