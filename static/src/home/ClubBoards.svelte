<script lang="ts">
  import { connection, unreachable } from '../api/socket.svelte';
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import CreateTable from '../lobby/CreateTable.svelte';
  import { feed, fetchLobby, tablesIn } from '../lobby/feed.svelte';
  import LiveGames from '../lobby/LiveGames.svelte';
  import LobbyHeading from '../lobby/LobbyHeading.svelte';
  import OpenTables from '../lobby/OpenTables.svelte';
  import SeekAlertSwitch from '../lobby/SeekAlertSwitch.svelte';
  import type { Me } from '../session.svelte';
  import { site } from '../site.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import type { Resource } from '../ui/resource.svelte';
  import LatestResults from './LatestResults.svelte';
  import Leaders from './Leaders.svelte';
  import ListingSwitch from './ListingSwitch.svelte';
  import { SLOTS } from './slots';
  import type { Activity, Online } from './types';
  import UsualHours from './UsualHours.svelte';
  import WhoIsOnline from './WhoIsOnline.svelte';

  interface Props {
    me: Me;
    own?: Standing;
    activity: Resource<Activity>;
    online: Resource<Online>;
    /** Of those in `online`. */
    names: string[];
  }

  /** What is going on at the club. A board with nothing to show is not there. */
  let { me, own, activity, online, names }: Props = $props();

  const GAMES_SHOWN = 5;

  const { lobby } = $derived(feed);
  // While nobody is playing, the latest results and the usual hours take the live games' place.
  const lately = $derived(lobby && !lobby.games.length ? activity.value : undefined);
  const error = $derived(
    (!lobby && (connection.lost ? unreachable() : feed.error)) ||
      (!activity.value && activity.error) ||
      (!online.value && online.error),
  );

  const retry = () => Promise.all([fetchLobby(), activity.reload(), online.reload()]);
</script>

<section class="club stack" aria-labelledby="lobby">
  <LobbyHeading><CreateTable /></LobbyHeading>
  {#if site.club.line}<p class="line soft">{site.club.line}</p>{/if}
  {#if error}<div class="panel"><ErrorState {error} {retry} /></div>{/if}
  <div class="boards">
    <div class="column">
      <Leaders
        leaders={activity.value?.leaders ?? []}
        {own}
        online={online.value?.listed ? [...names, me.username] : names}
      />
      {#if lobby && tablesIn(lobby).length}<OpenTables tables={tablesIn(lobby)} />{/if}
      {#if SLOTS.tournament}<SLOTS.tournament />{/if}
    </div>
    <div class="column">
      <WhoIsOnline players={online.value?.players ?? []} />
      {#if SLOTS.correspondence}<SLOTS.correspondence />{/if}
      {#if lately}<UsualHours periods={lately.periods} />{/if}
    </div>
    <div class="column">
      {#if lobby?.games.length}<LiveGames games={lobby.games.slice(0, GAMES_SHOWN)} />{/if}
      {#if lately}<LatestResults games={lately.results} />{/if}
      {#if SLOTS.puzzle}<SLOTS.puzzle />{/if}
    </div>
  </div>
  <div class="switches small">
    <SeekAlertSwitch hint={t('dashboard.alert')} />
    {#if online.value && !me.guest}<ListingSwitch listed={online.value.listed} />{/if}
  </div>
</section>

<style>
  .club {
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-3) var(--gutter) var(--space-7);
    row-gap: var(--space-3);
  }
  .club :global(.create) {
    margin-inline: -0.85em;
    color: var(--link);
  }
  .line {
    margin-top: calc(-1 * var(--space-3));
  }
  .boards {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
  }
  .column {
    display: grid;
    flex: 1 1 20rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    min-width: 0;
  }
  .column:not(:has(:global(section))) {
    display: none;
  }
  .switches {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-7);
    margin-top: var(--space-3);
  }
  .switches > :global(label) {
    flex: 0 1 24rem;
  }
</style>
