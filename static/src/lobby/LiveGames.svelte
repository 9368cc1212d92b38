<script lang="ts">
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { describeGame } from './choices';
  import { gameWithPerson } from './games';
  import LobbyPanel from './LobbyPanel.svelte';
  import type { Lobby } from './types';

  let { games }: { games: Lobby['games'] } = $props();

  const id = $props.id();
</script>

<LobbyPanel title={t('lobby.games')}>
  {#if games.length}
    <ul class="rows">
      {#each games as game (game.game_id)}
        <li>
          <div class="grow" id="{id}-{game.game_id}">
            {#each game.players as player, seat (seat)}
              {const [score, goal] = $derived([game.scores[seat], game.goals[seat]])}
              <div class="seat">
                <Avatar {player} size={22} />
                <div class="grow"><PlayerName {player} /></div>
                <span
                  class="score data"
                  role="img"
                  aria-label={t('lobby.games.score', { score, goal })}
                  translate="no"
                  style:--share="{(100 * score) / goal}%"
                >
                  <b>{score}</b><small class="soft">/{goal}</small>
                </span>
              </div>
            {/each}
            <p class="soft data">{describeGame(game)}</p>
          </div>
          <Button size="small" aria-describedby="{id}-{game.game_id}" href="/game/{game.game_id}">
            {t(game.game_id === gameWithPerson()?.game.game_id ? 'lobby.resume' : 'lobby.watch')}
          </Button>
        </li>
      {/each}
    </ul>
  {:else}
    <EmptyState icon="eye" title={t('lobby.games.empty')} text={t('lobby.games.empty.text')} />
  {/if}
</LobbyPanel>

<style>
  .seat {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.7rem;
  }
  .score {
    min-width: 2.6rem;
    padding-bottom: 3px;
    background: linear-gradient(90deg, var(--brass) var(--share), var(--line) 0) bottom / 100% 3px
      no-repeat;
    line-height: 1.15;
    text-align: end;
  }
  small,
  p {
    font-size: var(--text-xs);
  }
</style>
