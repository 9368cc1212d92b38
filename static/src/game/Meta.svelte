<script lang="ts">
  import { t } from '../i18n';
  import { rulesName } from '../lobby/choices';
  import Icon from '../ui/Icon.svelte';
  import type { Snapshot } from './types';
  import { stakesText, seriesText } from './wording';

  /** What is at stake, which is always in sight. */
  let { game, watchers }: { game: Snapshot; watchers: number } = $props();
</script>

<p class="soft" data-meta>
  <span class={{ rated: game.rated }}>{stakesText(game.rated_reason)}</span>
  <b>{seriesText(game)}</b>
  {#if game.rules !== 'cttl'}<span>{rulesName(game.rules)}</span>{/if}
  {#if watchers}
    <span
      role="img"
      aria-label={t('game.watchers', { count: watchers })}
      title={t('game.watchers', { count: watchers })}
    >
      <Icon name="eye" size="1.15em" />
      {watchers}
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6em;
    font-size: 0.92em;
  }
  .rated {
    color: var(--brass-text);
  }
  b {
    color: var(--text);
  }
</style>
