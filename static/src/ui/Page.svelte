<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setTitle } from '../attention';

  interface Props {
    /** The page's heading, and the tab's title. */
    title: string;
    lead?: string;
    width?: 'narrow' | 'medium' | 'wide';
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, width = 'wide', actions, children }: Props = $props();

  $effect(() => setTitle(title));
</script>

<div class="page stack {width}">
  <div class="heading cluster">
    <div>
      <h1>{title}</h1>
      {#if lead}<p class="soft">{lead}</p>{/if}
    </div>
    {#if actions}<div class="cluster">{@render actions()}</div>{/if}
  </div>
  {@render children()}
</div>

<style>
  .page {
    gap: var(--space-5);
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: clamp(1.5rem, 4vw, 2.75rem) var(--gutter) var(--space-7);
  }
  .medium {
    max-width: 50rem;
  }
  .narrow {
    max-width: 31rem;
  }
  .heading {
    justify-content: space-between;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  p {
    max-width: 42rem;
    margin-top: var(--space-2);
  }
</style>
