<script lang="ts">
  import type { Standing } from '../api/types';
  import Card from '../cards/Card.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { ratingText } from '../ui/format';

  /** The top three as a hand of cards, face down while a place is free. The table says the same. */
  let { leaders }: { leaders: Standing[] } = $props();
</script>

<div class="podium" aria-hidden="true">
  {#each [1, 0, 2] as place (place)}
    {const leader = $derived(leaders[place])}
    <div class="place">
      {#if leader}
        <div class="face">
          <b class="corner">{place + 1}</b>
          <Avatar player={leader} size={44} />
          <b class="name">{leader.username}</b>
          <span>{ratingText(leader)}</span>
        </div>
      {:else}
        <Card card={null} />
      {/if}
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
    width: clamp(5.5rem, 26.5vw, 8.25rem);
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
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 1.25rem 0.5rem 0;
    line-height: 1.3;
    border-radius: inherit;
    outline: 1px solid var(--brass);
    outline-offset: -5px;
    background: var(--paper);
    color: var(--ink);
  }
  .place:nth-child(2) .face {
    background: linear-gradient(#f6dc98, var(--paper) 75%);
  }
  .corner {
    position: absolute;
    inset: 0.3rem auto auto 0.7rem;
    color: #ab3620;
    font-size: clamp(1.1rem, 4.5vw, 1.5rem);
  }
  .name {
    max-width: 100%;
    margin-top: var(--space-2);
    overflow: hidden;
    font-size: clamp(0.75rem, 3.4vw, var(--text-sm));
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
