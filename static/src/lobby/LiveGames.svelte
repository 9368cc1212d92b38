<script lang="ts">
  import { t } from '../i18n';
  import EmptyState from '../ui/EmptyState.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { describeGame } from './choices';
  import { gameWithPerson } from './games';
  import LobbyPanel from './LobbyPanel.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { Lobby } from './types';

  let { games }: { games: Lobby['games'] } = $props();
</script>

<LobbyPanel title={t('lobby.games')}>
  {#if games.length}
    <ul class="rows">
      {#each games as game (game.game_id)}
        <PlayerRow
          player={game.players[0]}
          detail={describeGame(game)}
          action={t(
            game.game_id === gameWithPerson()?.game.game_id ? 'lobby.resume' : 'lobby.watch',
          )}
          href="/game/{game.game_id}"
        >
          <span class="soft small">{t('lobby.versus')}</span>
          <PlayerName player={game.players[1]} />
        </PlayerRow>
      {/each}
    </ul>
  {:else}
    <EmptyState icon="eye" title={t('lobby.games.empty')} text={t('lobby.games.empty.text')} />
  {/if}
</LobbyPanel>
