<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    tone = 'plain',
    children,
  }: { tone?: 'plain' | 'good' | 'bad' | 'brass'; children: Snippet } = $props();
</script>

<span class={tone}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.65em;
    border-radius: 1em;
    background: var(--surface-sunk);
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: var(--bold);
    white-space: nowrap;
  }
  .good {
    background: var(--good-wash);
    color: var(--good);
  }
  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .brass {
    background: var(--brass-wash);
    color: var(--brass-text);
  }
</style>
