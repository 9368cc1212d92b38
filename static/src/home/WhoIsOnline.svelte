<script lang="ts">
  import { t } from '../i18n';
  import ChallengeDialog from '../lobby/ChallengeDialog.svelte';
  import { joinParts } from '../lobby/choices';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import PlayerRow from '../lobby/PlayerRow.svelte';
  import type { Named } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import type { OnlinePlayer } from './types';

  let { players }: { players: OnlinePlayer[] } = $props();

  const SHOWN = 5;

  let expanded = $state(false);
  let challenged = $state<Named>();
</script>

{#if players.length}
  <LobbyPanel title={t('dashboard.online')}>
    {#snippet action()}
      {#if players.length > SHOWN}
        <Button
          variant="ghost"
          size="small"
          aria-expanded={expanded}
          onclick={() => (expanded = !expanded)}
        >
          {expanded ? t('dashboard.fewer') : t('dashboard.more', { count: players.length - SHOWN })}
        </Button>
      {/if}
    {/snippet}
    <ul class="rows">
      {#each expanded ? players : players.slice(0, SHOWN) as { player, friend, game_id } (player.username)}
        <PlayerRow
          {player}
          online
          detail={joinParts(
            friend && t('dashboard.online.friend'),
            t(game_id ? 'lobby.friends.playing' : 'lobby.friends.free'),
          )}
          {...game_id
            ? { action: t('lobby.watch'), href: `/game/${game_id}` }
            : { action: t('lobby.challenge'), run: () => (challenged = player) }}
        />
      {/each}
    </ul>
  </LobbyPanel>
{/if}

{#if challenged}
  <ChallengeDialog opponent={challenged} onclose={() => (challenged = undefined)} />
{/if}
