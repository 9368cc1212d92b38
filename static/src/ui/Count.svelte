<script lang="ts">
  /** How many things wait behind a link or button. Without a `label`, that control must say so. */
  let { count, label }: { count: number; label?: string } = $props();

  const MOST = 99;
</script>

{#if count}
  <span class="count data" role="img" aria-label={label} aria-hidden={!label} translate="no">
    {count > MOST ? `${MOST}+` : count}
  </span>
{/if}

<style>
  span {
    min-width: 1.5em;
    padding-inline: 0.35em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.72rem;
    font-weight: var(--bold);
    line-height: 1.5;
    text-align: center;
    pointer-events: none;
  }
</style>
