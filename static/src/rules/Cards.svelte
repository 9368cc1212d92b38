<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { cardName } from '../cards/names';

  interface Props {
    cards: readonly string[];
    /** Side by side, fanned like a hand, or squared up like a pile. */
    lie?: 'row' | 'fan' | 'pile';
  }

  /** A picture of some cards, each as wide as the inherited --card. */
  let { cards, lie = 'row' }: Props = $props();
</script>

<div class={lie} role="img" aria-label={cards.map(cardName).join(', ')}>
  {#each cards as card, i (card)}
    <span style:--offset={i - (cards.length - 1) / 2}><Card {card} /></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
  }
  span {
    flex: none;
    width: var(--card);
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 4px #0005;
  }
  .row {
    gap: calc(var(--card) * 0.08);
  }
  .fan span + span {
    margin-left: calc(var(--card) * -0.6);
  }
  .fan span {
    translate: 0 calc(var(--offset) * var(--offset) * 2%);
    rotate: calc(var(--offset) * 7deg);
  }
  .pile span + span {
    margin-left: calc(var(--card) * -0.66);
  }
</style>
