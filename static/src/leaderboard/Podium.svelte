<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Card from '../cards/Card.svelte';
  import PlayerCard from './PlayerCard.svelte';

  /** The top three as a hand of cards, face down while a place is free. The table says the same. */
  let { leaders }: { leaders: ComponentProps<typeof PlayerCard>[] } = $props();
</script>

<div class="podium" aria-hidden="true">
  {#each [1, 0, 2] as place (place)}
    <div class="place">
      {#if leaders[place]}<PlayerCard {...leaders[place]} />{:else}<Card card={null} />{/if}
    </div>
  {/each}
</div>

<style>
  .podium {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    padding-block: var(--space-1) var(--space-4);
  }
  .place {
    width: clamp(5.5rem, 25vw, 8.25rem);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    box-shadow: var(--shadow-card);
  }
  .place:first-child {
    rotate: -7deg;
    translate: 0 0.9rem;
  }
  .place:nth-child(2) {
    z-index: 1;
    scale: 1.06;
  }
  .place:last-child {
    rotate: 7deg;
    translate: 0 0.9rem;
  }
</style>
