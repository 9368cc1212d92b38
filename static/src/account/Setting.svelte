<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** The setting as it stands. */
    status?: Snippet;
    children?: Snippet;
  }

  let { title, text, status, children }: Props = $props();
</script>

<li>
  <div class="about">
    <h3>{title}</h3>
    <p class="soft small">{text}</p>
    {@render status?.()}
  </div>
  <div class="cluster">{@render children?.()}</div>
</li>

<style>
  li {
    flex-wrap: wrap;
  }
  .about {
    display: grid;
    flex: 1 1 18rem;
    gap: var(--space-1);
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: var(--text-md);
  }
</style>
