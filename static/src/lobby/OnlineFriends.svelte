<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import type { Named } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { feed } from './feed.svelte';
  import LobbyPanel from './LobbyPanel.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { Circle } from './types';

  /** Friends who are here, for a member who has yet to finish a game. */
  let { me }: { me: Me } = $props();

  const FETCH_GAP_MS = 2000;

  let contacts = $state.raw<Circle | null>(null);
  let error = $state.raw<unknown>(null);
  let challenged = $state<Named>();
  let fetchedAt = -Infinity;

  const here = $derived(contacts?.friends.filter(({ online }) => online) ?? []);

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

{#if contacts || error}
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
              run={() => (challenged = player)}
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

{#if challenged}<ChallengeDialog
    opponent={challenged}
    onclose={() => (challenged = undefined)}
  />{/if}
