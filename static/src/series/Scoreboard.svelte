<script lang="ts">
  import { t } from '../i18n';
  import type { Game } from '../lobby/types';
  import Avatar from '../ui/Avatar.svelte';
  import { shown } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';

  /** The score of a series as of `game`, with seat `near` on the left. */
  let { game, near }: { game: Game; near: number } = $props();

  const { wins, winner, best_of } = $derived(game.series);
  const needed = $derived(best_of && best_of > 1 ? (best_of + 1) / 2 : 0);
</script>

{#snippet side(seat: number)}
  {const player = $derived(shown(game.players[seat]))}
  <div class="side">
    <span class={['chip', { winner: winner === seat }]}>
      <Avatar {player} size={72} />
      {#if winner === seat}<span class="cup"><Icon name="trophy" /></span>{/if}
    </span>
    <PlayerName {player} />
    <div class="pips">
      {#each { length: needed }, pip (pip)}<span class={{ won: pip < wins[seat] }}></span>{/each}
    </div>
  </div>
{/snippet}

<div class="board">
  {@render side(near)}
  <p>{t('game.score', { near: wins[near], far: wins[1 - near] })}</p>
  {@render side(1 - near)}
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    width: 100%;
    max-width: 38rem;
    margin-inline: auto;
  }
  p {
    font-size: clamp(2.6rem, 10vw, 4.5rem);
    font-weight: var(--bold);
    line-height: 72px;
  }
  .side {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
  }
  .side > :global(.player) {
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0;
  }
  .chip {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
  .winner {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 2rem #dfb66188;
  }
  .cup {
    position: absolute;
    inset: auto -0.5rem -0.25rem auto;
    z-index: 1;
    display: flex;
    padding: 0.35rem;
    border-radius: 50%;
    background: linear-gradient(#f6dc98, var(--brass));
    color: var(--ink);
  }
  .pips {
    display: flex;
    gap: 0.4rem;
  }
  .pips span {
    width: 0.85rem;
    height: 1.2rem;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
  }
  .pips .won {
    border-color: var(--brass);
    background: var(--brass);
  }
</style>
