<script lang="ts">
  import type { Stat } from './stats';

  /** A few figures on tiles, for the top of a page. */
  let { stats }: { stats: Stat[] } = $props();
</script>

<dl>
  {#each stats as { name, value, note } (name)}
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd class="value">{value}</dd>
      {#if note}<dd class="note soft data">{note}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--line);
  }
  div {
    flex: 1 1 40%;
    min-width: 0;
    padding: var(--space-3) clamp(0.7rem, 2.4vw, 1.5rem);
    background: var(--surface);
  }
  /* With an odd number of tiles, the last three share a row. */
  div:nth-child(odd):nth-last-child(3),
  div:nth-child(odd):nth-last-child(3) ~ div {
    flex-basis: 25%;
  }
  .value {
    font-size: clamp(1.05rem, 4.8vw, 2rem);
    font-weight: var(--bold);
    line-height: 1.25;
  }
  .note {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  @media (width >= 50rem) {
    dl > div:nth-child(n):nth-child(n):nth-child(n) {
      flex-basis: 0;
      padding-block: var(--space-4);
    }
    .value {
      font-size: clamp(1.3rem, 2.7vw, 2.1rem);
    }
  }
</style>
