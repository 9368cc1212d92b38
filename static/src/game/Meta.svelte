<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { rulesName } from '../lobby/choices';
  import { site } from '../site.svelte';
  import Icon from '../ui/Icon.svelte';
  import Text from '../ui/Text.svelte';
  import Record from './Record.svelte';
  import type { Snapshot } from './types';
  import { scoreLine, stakesText } from './wording';

  /** What is at stake, which is always in sight. */
  interface Props {
    game: Snapshot;
    watchers: number;
    /** It has one line, across an upright phone. */
    oneLine: boolean;
    occasion?: Snippet;
  }

  let { game, watchers, oneLine, occasion }: Props = $props();

  // On one line, a tournament's name needs the room.
  const stakes = $derived(
    oneLine && occasion
      ? t(game.rated ? 'lobby.rated' : 'lobby.unrated')
      : stakesText(game.rated_reason),
  );
  const usualRules = $derived(game.rules === 'cttl' && site.ranked_rules === 'cttl');
</script>

<p class={['soft data', { oneLine }]} data-meta>
  {#if occasion}<span class="long">{@render occasion()}</span>{/if}
  <span class={{ rated: game.rated }}><Text text={stakes} /></span>
  {#if scoreLine(game)}<b><Text text={scoreLine(game)} /></b>{/if}
  {#if !usualRules}<span>{rulesName(game.rules)}</span>{/if}
  {#if oneLine && !occasion && game.status !== 'over'}<span class="long">
      <Record {game} brief />
    </span>{/if}
  {#if watchers}
    <span
      role="img"
      translate="no"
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
    min-width: 0;
    font-size: 0.92em;
  }
  .oneLine {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  .long {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .long:empty {
    display: none;
  }
  .rated {
    color: var(--brass-text);
  }
  b {
    color: var(--text);
  }
</style>
