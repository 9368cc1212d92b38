<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Where the viewer stands, in a line or two, with one thing to do about it. */
  let { title, text, children }: { title: Snippet; text?: string; children?: Snippet } = $props();
</script>

<div>
  <p class="grow">
    <b class="cluster">{@render title()}</b>
    {#if text}<span class="soft small">{text}</span>{/if}
  </p>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: inherit;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  p {
    display: grid;
    line-height: 1.3;
  }
  b {
    gap: 0 var(--space-2);
  }
</style>
