<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A wide column, and a narrow one of `before` and `after`, which a phone puts on either side. */
  let { before, after, children }: { before?: Snippet; after?: Snippet; children: Snippet } =
    $props();
</script>

<div class="columns stack">
  {@render before?.()}
  <div class="wide stack">{@render children()}</div>
  {@render after?.()}
</div>

<style>
  @media (width >= 58rem) {
    .stack {
      gap: var(--space-5);
    }
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) 25rem;
      align-items: start;
    }
    .wide {
      grid-area: 1 / 1 / -1;
    }
  }
</style>
