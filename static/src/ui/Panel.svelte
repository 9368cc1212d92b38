<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    /** Stands opposite the title. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, lead, aside, children }: Props = $props();

  const id = $props.id();
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="cluster">
    <div>
      <h2 {id} tabindex="-1">{title}</h2>
      {#if lead}<p class="soft small">{lead}</p>{/if}
    </div>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: var(--space-3);
  }
  .cluster {
    justify-content: space-between;
    row-gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-lg);
    scroll-margin-top: var(--space-7);
  }
  p {
    margin-top: var(--space-1);
  }
  section > :global(.rows:last-child) {
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
