<script lang="ts">
  import type { Snippet } from 'svelte';
  import { connection, unreachable } from '../api/socket.svelte';
  import { session } from '../session.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import CreateTable from './CreateTable.svelte';
  import { feed, fetchLobby, tablesIn, watchLobby } from './feed.svelte';
  import LiveGames from './LiveGames.svelte';
  import LobbyHeading from './LobbyHeading.svelte';
  import OpenTables from './OpenTables.svelte';
  import SeekAlertSwitch from './SeekAlertSwitch.svelte';
  import Unfinished from './Unfinished.svelte';

  /** `children` is more of the player's own, above the boards. */
  let { children }: { children?: Snippet } = $props();

  const { lobby } = $derived(feed);
  const member = $derived(session.me?.guest === false);
  const error = $derived(connection.lost ? unreachable() : feed.error);

  $effect(watchLobby);
</script>

<section class="stack" aria-labelledby="lobby">
  <LobbyHeading><div class="alert small"><SeekAlertSwitch /></div></LobbyHeading>
  {#if session.me}<Unfinished me={session.me} />{/if}
  {@render children?.()}
  {#if lobby}
    <div class="boards">
      <OpenTables tables={tablesIn(lobby)}>
        {#snippet action()}<CreateTable />{/snippet}
      </OpenTables>
      <LiveGames games={lobby.games} />
      {#if member}
        {#await import('./OnlineFriends.svelte') then { default: OnlineFriends }}
          {#if session.me}{#key session.me.username}<OnlineFriends me={session.me} />{/key}{/if}
        {:catch}
          <!-- The lobby is whole without it. -->
        {/await}
      {/if}
    </div>
  {:else}
    <div class="pending panel">
      {#if error}<ErrorState {error} retry={fetchLobby} />{:else}<Spinner />{/if}
    </div>
  {/if}
</section>

<style>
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
