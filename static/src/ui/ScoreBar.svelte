<script lang="ts">
  import type { Score } from '../api/types';
  import { t } from '../i18n';

  /** Wins, draws and losses, as shares of a bar and in words. */
  let { score, length = 1 }: { score: Score; length?: number } = $props();

  const parts = $derived((['wins', 'draws', 'losses'] as const).filter((part) => score[part]));
</script>

<div>
  <div class="bar" style:width="{100 * length}%">
    {#each parts as part (part)}<span class={part} style:flex-grow={score[part]}></span>{/each}
  </div>
  <p class="soft data">
    {#each ['wins', 'draws', 'losses'] as const as part (part)}
      {#if part !== 'draws' || score.draws}<span>
          {t(`people.${part}`, { count: score[part] })}
        </span>{/if}
    {/each}
  </p>
</div>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 8px;
    margin-block: var(--space-1);
    overflow: hidden;
    border-radius: 4px;
  }
  .wins {
    background: light-dark(#23858c, var(--foam));
  }
  .draws {
    background: var(--line-strong);
  }
  .losses {
    background: var(--accent);
  }
  p {
    display: flex;
    justify-content: space-between;
    font-size: var(--text-xs);
  }
</style>
