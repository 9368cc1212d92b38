<script lang="ts">
  import Card from '../cards/Card.svelte';

  /** Cards spread as in a hand, `spread` degrees apart. Each is as wide as this element. */
  let { cards, spread = 14 }: { cards: (string | null)[]; spread?: number } = $props();
</script>

<div class="fan">
  {#each cards as card, index (index)}
    <div style:rotate="{(index - (cards.length - 1) / 2) * spread}deg"><Card {card} /></div>
  {/each}
</div>

<style>
  .fan {
    display: grid;
  }
  .fan > div {
    grid-area: 1 / 1;
    border-radius: 8% / 5.7%;
    box-shadow: var(--fan-shadow, var(--shadow-card));
    transform-origin: 50% 175%;
    animation: spread 700ms var(--ease);
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
