<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { feed } from './feed.svelte';
  import LobbyPanel from './LobbyPanel.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import RecentRow from './RecentRow.svelte';
  import type { Circle } from './types';

  /** Friends who are here, and recent opponents. */
  let { me }: { me: Me } = $props();

  const FETCH_GAP_MS = 2000;
  const RECENT_SHOWN = 4;

  let contacts = $state.raw<Circle | null>(null);
  let error = $state.raw<unknown>(null);
  let challenged = $state<string>();
  let fetchedAt = -Infinity;

  const here = $derived(contacts?.friends.filter(({ online }) => online) ?? []);
  const recent = $derived(
    (contacts?.recent ?? [])
      .filter(({ game }) => !me.series.some((open) => open.game.series_id === game.series_id))
      .slice(0, RECENT_SHOWN),
  );

  async function load(): Promise<void> {
    fetchedAt = performance.now();
    try {
      contacts = await http.get('/api/friends');
      error = null;
    } catch (failure) {
      error = failure;
    }
  }

  // A friend who comes, goes or sits down changes the lobby too, so that is the cue to look again.
  $effect(() => {
    void [feed.lobby, me];
    const timer = setTimeout(load, Math.max(0, fetchedAt + FETCH_GAP_MS - performance.now()));
    return () => clearTimeout(timer);
  });
</script>

{#if !me.guest && (contacts || error)}
  <LobbyPanel title={t('lobby.friends')}>
    {#snippet action()}<Button variant="ghost" size="small" icon="userPlus" href="/friends">
        {t('lobby.friends.find')}
      </Button>{/snippet}
    {#if !contacts}
      <ErrorState {error} retry={load} />
    {:else if here.length}
      <ul class="rows">
        {#each here as { player, game_id } (player.username)}
          {#if game_id}
            <PlayerRow
              {player}
              online
              detail={t('lobby.friends.playing')}
              action={t('lobby.watch')}
              href="/game/{game_id}"
            />
          {:else}
            <PlayerRow
              {player}
              online
              detail={t('lobby.friends.free')}
              action={t('lobby.challenge')}
              run={() => (challenged = player.username)}
            />
          {/if}
        {/each}
      </ul>
    {:else}
      <EmptyState
        icon="users"
        title={t('lobby.friends.empty')}
        text={t('lobby.friends.empty.text')}
      />
    {/if}
  </LobbyPanel>
{/if}

{#if recent.length}
  <LobbyPanel title={t('lobby.recent')}>
    <ul class="rows">
      {#each recent as own (own.game.game_id)}
        <RecentRow {own} />
      {/each}
    </ul>
  </LobbyPanel>
{/if}

{#if challenged}<ChallengeDialog
    opponent={challenged}
    onclose={() => (challenged = undefined)}
  />{/if}
