<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  /** Says what would be here; its children are the ways to get some. */
  let {
    icon = 'cards',
    title,
    text,
    children,
  }: { icon?: IconName; title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <span class="medal"><Icon name={icon} size={26} /></span>
  <strong>{title}</strong>
  {#if text}<p class="soft small">{text}</p>{/if}
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-5) var(--space-2);
    text-align: center;
  }
  .medal {
    display: grid;
    place-items: center;
    width: 3.25rem;
    height: 3.25rem;
    margin-bottom: var(--space-2);
    border-radius: 50%;
    outline: 1px dashed var(--brass);
    outline-offset: 3px;
    background: var(--brass-wash);
    color: var(--brass-text);
  }
  p {
    max-width: 24rem;
    text-wrap: balance;
  }
  .cluster {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
