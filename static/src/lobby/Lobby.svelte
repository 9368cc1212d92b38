<script lang="ts">
  import { connection, unreachable } from '../api/socket.svelte';
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import { session } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Switch from '../ui/Switch.svelte';
  import { feed, fetchLobby, watchLobby } from './feed.svelte';
  import LiveGames from './LiveGames.svelte';
  import OnlineFriends from './OnlineFriends.svelte';
  import OpenTables from './OpenTables.svelte';
  import Unfinished from './Unfinished.svelte';

  const { lobby } = $derived(feed);
  const error = $derived(connection.lost ? unreachable() : feed.error);

  $effect(watchLobby);

  function setAlert(wanted: boolean): void {
    preferences.seekAlert = wanted;
    if (wanted) void globalThis.Notification?.requestPermission();
  }
</script>

<section class="stack" aria-labelledby="lobby">
  <div class="cluster">
    <h2 id="lobby">{t('lobby.title')}</h2>
    <p class="counts cluster">
      {#if lobby}
        <Badge tone={lobby.online ? 'good' : 'plain'}>
          {t('lobby.online', { count: lobby.online })}
        </Badge>
        <Badge tone={lobby.seeking ? 'brass' : 'plain'}>
          {t('lobby.seeking', { count: lobby.seeking })}
        </Badge>
      {/if}
    </p>
    <div class="alert small">
      <Switch label={t('alert.switch')} bind:checked={() => preferences.seekAlert, setAlert} />
    </div>
  </div>
  {#if session.me}<Unfinished me={session.me} />{/if}
  {#if lobby}
    <div class="boards">
      <OpenTables tables={lobby.tables} />
      <LiveGames games={lobby.games} />
      {#if session.me}{#key session.me.username}<OnlineFriends me={session.me} />{/key}{/if}
    </div>
  {:else}
    <div class="pending panel">
      {#if error}<ErrorState {error} retry={fetchLobby} />{:else}<Spinner />{/if}
    </div>
  {/if}
</section>

<style>
  .counts {
    flex: 999 1 auto;
    gap: var(--space-2);
  }
  .alert {
    flex: 1 1 auto;
  }
  .boards {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }
  .pending {
    display: grid;
    align-items: center;
    min-height: 15.5rem;
  }
</style>
