<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose from './Prose.svelte';

  let { caption, children }: { caption: string; children: Snippet } = $props();
</script>

<figure class="on-water">
  <div>{@render children()}</div>
  <figcaption class="small"><Prose text={caption} /></figcaption>
</figure>

<style>
  figure {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--table);
    box-shadow: inset 0 0 0 1px var(--table-line);
    text-align: center;
    text-wrap: balance;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    width: 100%;
  }
</style>
