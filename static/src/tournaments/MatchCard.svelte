<script lang="ts">
  import { t } from '../i18n';
  import BotLabel from '../ui/BotLabel.svelte';
  import { bareName, botNames } from '../ui/names';
  import type { Match, Score } from './types';
  import { matchFigures } from './wording';

  /** A match's two names, with the points of its game in hand and the match's own score. */
  let { match, score }: { match: Match; score?: Score } = $props();

  const figures = $derived(matchFigures(match));
  const running = $derived(
    match.status === 'playing' && score?.status !== 'over' ? score : undefined,
  );
</script>

<div class="sides">
  {#each match.players as name, side (side)}
    {#if name !== null}
      <p class={{ won: match.winner_side === side, lost: match.winner_side === 1 - side }}>
        {const bot = $derived(botNames.has(name))}
        <span class="name" translate="no">{bareName(name)}</span>
        {#if bot}<BotLabel />{/if}
        {#if running?.status === 'waiting'}
          {#if !running.seated[side]}<span class="note soft data">
              {t('tournament.match.coming')}
            </span>{/if}
        {:else if running}
          <span class="data points" translate="no">
            {running.points[side]}<span class="soft note">/{running.goals[side]}</span>
          </span>
        {/if}
        {#if figures}<b class="figure data">{figures[side]}</b>{/if}
      </p>
    {/if}
  {/each}
</div>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    min-width: 0;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .won {
    font-weight: var(--bold);
  }
  .lost {
    color: var(--text-soft);
  }
  .points {
    font-weight: var(--bold);
  }
  .note {
    font-size: 0.8em;
    font-weight: 400;
  }
  .figure {
    min-width: 1.6em;
    border-radius: 0.3em;
    background: var(--surface-sunk);
    text-align: center;
  }
  .won .figure {
    background: var(--brass-wash);
    color: var(--brass-text);
  }
</style>
