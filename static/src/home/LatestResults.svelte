<script lang="ts">
  import { t } from '../i18n';
  import { joinParts } from '../lobby/choices';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import type { Game } from '../lobby/types';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { agoText, shown } from '../ui/format';
  import PlayerName from '../ui/PlayerName.svelte';
  import Sentence from '../ui/Sentence.svelte';

  let { games }: { games: Game[] } = $props();

  const id = $props.id();
</script>

{#if games.length}
  <LobbyPanel title={t('dashboard.results')}>
    <ul class="rows">
      {#each games as game (game.game_id)}
        {const winner = $derived(game.outcome?.winner ?? null)}
        {const players = $derived(game.players.map((each) => ({ ...shown(each), rating: null })))}
        <li>
          <Avatar player={players[winner ?? 0]} size={32} />
          <div class="grow" id="{id}-{game.game_id}">
            <p class="small">
              <Sentence key={winner === null ? 'dashboard.results.draw' : 'dashboard.results.win'}>
                {#snippet first()}<PlayerName
                    player={players[winner ?? 0]}
                    link={false}
                  />{/snippet}
                {#snippet second()}<PlayerName
                    player={players[1 - (winner ?? 0)]}
                    link={false}
                  />{/snippet}
              </Sentence>
            </p>
            <p class="detail soft data">
              {joinParts(
                t(game.rated ? 'lobby.rated' : 'lobby.unrated'),
                game.finished_at !== null && agoText(game.finished_at),
              )}
            </p>
          </div>
          <Button
            variant="ghost"
            icon="play"
            label={t('dashboard.results.replay')}
            aria-describedby="{id}-{game.game_id}"
            href="/game/{game.game_id}/replay"
          />
        </li>
      {/each}
    </ul>
  </LobbyPanel>
{/if}

<style>
  ul > li {
    padding-block: var(--space-2);
  }
  p {
    line-height: 1.35;
  }
  .detail {
    font-size: var(--text-xs);
  }
  li > :global(.button) {
    margin-inline: -0.5rem -0.7rem;
    color: var(--link);
    font-size: var(--text-sm);
  }
</style>
