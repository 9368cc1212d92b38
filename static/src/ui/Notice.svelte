<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  /** A message that stays in the page, such as why a form was refused. */
  let { tone = 'info', children }: { tone?: 'info' | 'good' | 'bad'; children: Snippet } = $props();

  const ICON = { info: 'info', good: 'check', bad: 'alert' } as const;
</script>

<div class="notice small {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
  <Icon name={ICON[tone]} size="1.5em" />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--brass-wash);
  }
  .good {
    background: var(--good-wash);
  }
  .bad {
    background: var(--bad-wash);
  }
</style>
