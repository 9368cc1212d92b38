<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../api/types';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import { shown } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';

  interface Props {
    /** Left, then right, as are `wins` and `winner`. */
    players: Player[];
    wins: number[];
    winner?: number | null;
    /** The wins that decide a series, shown as pips. */
    needed?: number;
    /** Goes under the score. */
    children?: Snippet;
  }

  let { players, wins, winner = null, needed = 0, children }: Props = $props();

  const score = $derived(t('game.score', { near: wins[0], far: wins[1] }));
</script>

{#snippet side(index: number)}
  {const player = $derived(shown(players[index]))}
  <div class="side">
    <span class={['chip', { winner: winner === index }]}>
      <Avatar {player} size={72} />
      {#if winner === index}<span class="cup"><Icon name="trophy" /></span>{/if}
    </span>
    <PlayerName {player} />
    {#if needed}
      <div class="pips">
        {#each { length: needed }, pip (pip)}<span class={{ won: pip < wins[index] }}></span>{/each}
      </div>
    {/if}
  </div>
{/snippet}

<div class="board">
  {@render side(0)}
  <div class="middle">
    <p class={['score', { long: score.length > 5 }]}>{score}</p>
    {@render children?.()}
  </div>
  {@render side(1)}
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    width: 100%;
    max-width: 38rem;
    margin-inline: auto;
  }
  .middle {
    text-align: center;
  }
  .score {
    font-size: clamp(2.6rem, 10vw, 4.5rem);
    font-weight: var(--bold);
    line-height: 72px;
  }
  .long {
    font-size: clamp(1.7rem, 7.5vw, 4rem);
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
