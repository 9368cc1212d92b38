<script lang="ts">
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import { labelledName } from '../ui/botName';
  import Panel from '../ui/Panel.svelte';
  import type { Rivalry } from './rivalry';

  /** The latest games as two rows of small cards, each in its winner's row. */
  let { players, results }: { players: Rivalry['players']; results: Rivalry['recent'] } = $props();

  const count = (wanted: string) => results.filter((result) => result === wanted).length;
  const summary = $derived(
    t('rivalry.recent.summary', {
      first: labelledName(players[0]),
      second: labelledName(players[1]),
      wins: count('win'),
      losses: count('loss'),
      draws: count('draw'),
    }),
  );
</script>

<Panel title={t('rivalry.recent', { count: results.length })} lead={t('rivalry.recent.lead')}>
  <div class="rows-of-cards" role="img" aria-label={summary}>
    {#each ['win', 'loss'] as won, side (won)}
      <Avatar player={players[side]} size={36} />
      <div class="cards">
        {#each results as result, index (index)}
          <span class={[result === won && won, { draw: result === 'draw' }]}></span>
        {/each}
      </div>
      <b>{count(won)}</b>
    {/each}
  </div>
</Panel>

<style>
  .rows-of-cards {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  .cards {
    display: flex;
    gap: clamp(2px, 0.7vw, 6px);
  }
  span {
    flex: 1;
    height: 2.1rem;
    border-radius: 4px;
    background: var(--surface-sunk);
  }
  .win {
    background: light-dark(#23858c, var(--foam));
  }
  .loss {
    background: var(--accent);
  }
  .draw {
    background: linear-gradient(135deg, var(--line-strong) 50%, var(--surface-sunk) 50%);
  }
  b {
    font-size: var(--text-lg);
    text-align: end;
  }
</style>
