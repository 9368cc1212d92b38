<script lang="ts">
  import type { Stat } from './stats';

  /** A few figures on tiles, for the top of a page. */
  let { stats }: { stats: Stat[] } = $props();

  /** On a phone tiles go in pairs, and with an odd number the last three share a row. */
  const firstOfThree = $derived(stats.length % 2 ? stats.length - 3 : Infinity);
</script>

<dl>
  {#each stats as { name, value, note }, index (name)}
    <div class={['tile', { third: index >= firstOfThree }]}>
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
  .tile {
    flex: 1 1 40%;
    /* A tile widens for a long word, and never breaks it. */
    overflow-wrap: normal;
    padding: var(--space-3) clamp(0.7rem, 2.4vw, 1.5rem);
    background: var(--surface);
  }
  .value {
    font-size: 1.6rem;
    font-weight: var(--bold);
    line-height: 1.25;
  }
  .note {
    overflow: hidden;
    text-overflow: ellipsis;
    contain: inline-size;
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  .third {
    flex-basis: 25%;
  }
  .third .value {
    font-size: clamp(1.05rem, 4.6vw, 1.5rem);
  }
  @media (width >= 50rem) {
    .tile {
      flex-basis: 0;
      padding-block: var(--space-4);
    }
    .tile .value {
      font-size: clamp(1.3rem, 2.7vw, 2.1rem);
    }
  }
</style>
