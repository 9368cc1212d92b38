<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One titled panel of the lobby. */
  let { title, action, children }: { title: string; action?: Snippet; children: Snippet } =
    $props();

  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <div>
    <h3 {id}>{title}</h3>
    {@render action?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 23rem;
    flex-direction: column;
    min-width: 0;
    padding-block: var(--space-3);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 3rem;
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  div > :global(.button) {
    margin-right: -0.6em;
    color: var(--link);
  }
  section > :global(.empty) {
    max-width: 21rem;
    margin: auto;
  }
</style>
