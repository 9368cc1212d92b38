<script lang="ts">
  import Avatar from '../ui/Avatar.svelte';

  interface Props {
    player: { username: string; avatar?: string | null };
    rank?: number | null;
    /** Under the name. */
    figure?: string;
  }

  /** A player as a playing card, with their rank for its index. It is as wide as its parent. */
  let { player, rank, figure }: Props = $props();
</script>

<div class={['card', { first: rank === 1 }]} translate="no">
  <div class="face">
    {#if rank}
      <b class={['corner', { long: rank > 99 }]}>{rank}</b>
    {/if}
    <Avatar {player} />
    <b class="name">{player.username}</b>
    {#if figure}<span class="figure">{figure}</span>{/if}
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    outline: 1px solid var(--brass);
    outline-offset: -5px;
    background: var(--paper);
    color: var(--ink);
  }
  .first {
    background: linear-gradient(#f6dc98, var(--paper) 75%);
  }
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 140cqw;
    padding: 16cqw 7cqw 0;
    line-height: 1.3;
  }
  /* An avatar's size follows from its font's. */
  .face > :global([aria-hidden]) {
    font-size: 25cqw !important;
  }
  .corner {
    position: absolute;
    inset: 6cqw auto auto 10cqw;
    color: #ab3620;
    font-size: 21cqw;
  }
  .long {
    font-size: 15cqw;
  }
  .name {
    max-width: 100%;
    margin-top: 5cqw;
    overflow: hidden;
    font-size: max(0.7rem, 11.5cqw);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figure {
    font-size: max(0.75rem, 12cqw);
    white-space: nowrap;
  }
</style>
