<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The dark, patterned background below the header. With `fill` it is the whole page. */
  let { fill = false, children }: { fill?: boolean; children: Snippet } = $props();
</script>

<div class={['backdrop on-water', { fill }]}>{@render children()}</div>

<style>
  .backdrop {
    position: relative;
    overflow: clip;
    background:
      linear-gradient(var(--water), #0000 9rem), url('../assets/scales.svg'),
      radial-gradient(ellipse 48% 62% at var(--sun, 72%) 55%, #2a8f9566, #0000),
      linear-gradient(var(--water), #0c3d47);
  }
  .fill {
    --sun: 50%;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    padding: var(--space-4) var(--gutter) var(--space-7);
  }
</style>
