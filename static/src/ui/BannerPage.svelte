<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setTitle } from '../attention';
  import Backdrop from './Backdrop.svelte';

  /** A page whose top is a `Backdrop`. `banner` holds its h1, and may have `.centred` blocks. */
  let { title, banner, children }: { title: string; banner: Snippet; children: Snippet } = $props();

  $effect(() => setTitle(title));
</script>

<Backdrop><div class="stack">{@render banner()}</div></Backdrop>
<div class="stack body">{@render children()}</div>

<style>
  div {
    gap: clamp(1rem, 3vw, 1.5rem);
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: clamp(1rem, 3vw, 1.75rem) var(--gutter);
  }
  .body {
    padding-bottom: var(--space-7);
  }
  div > :global(.centred) {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  div > :global(.centred:empty) {
    display: none;
  }
</style>
