<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A wide column and a narrow one. On a phone the narrow one comes last. */
  let { side, children }: { side: Snippet; children: Snippet } = $props();
</script>

<div class="columns stack">
  <div class="stack">{@render children()}</div>
  <div class="stack">{@render side()}</div>
</div>

<style>
  @media (width >= 56rem) {
    .stack {
      gap: var(--space-5);
    }
    .columns {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
  }
</style>
