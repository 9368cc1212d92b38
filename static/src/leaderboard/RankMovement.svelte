<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import { placesMoved } from './movement';

  /** The places that a player has gained or lost this week. Nothing, if none. */
  let { standing }: { standing: Standing } = $props();

  const moved = $derived(placesMoved(standing));
</script>

{#if moved === 'new'}
  <span class="new data" title={t('leaderboard.new.text')}>{t('leaderboard.new')}</span>
{:else if moved}
  {const count = $derived(Math.abs(moved))}
  {const label = $derived(t(moved > 0 ? 'leaderboard.up' : 'leaderboard.down', { count }))}
  <span class={['moved data', { up: moved > 0 }]} role="img" aria-label={label} title={label}>
    {count}
  </span>
{/if}

<style>
  span {
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
  .new {
    color: var(--brass-text);
  }
  .moved {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    color: var(--bad);
  }
  .moved::before {
    content: '';
    width: 0.7em;
    height: 0.55em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    forced-color-adjust: none;
  }
  .up {
    color: var(--good);
  }
  .up::before {
    rotate: 180deg;
  }
</style>
