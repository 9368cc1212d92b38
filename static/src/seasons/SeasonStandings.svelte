<script lang="ts">
  import { t } from '../i18n';
  import LadderTable from '../leaderboard/LadderTable.svelte';
  import type { SeasonTable } from './types';

  let { table }: { table: SeasonTable } = $props();

  const begun = $derived(table.week?.number ?? table.weeks);
</script>

<LadderTable rows={table.standings}>
  {#snippet headings()}
    <th class="wide weeks">{t('season.weeks')}</th>
    <th class="matches">{t('season.matches')}</th>
    <th class="points">{t('season.points')}</th>
  {/snippet}
  {#snippet cells(row)}
    <td class="wide">
      <div>
        {#each row.weeks as points, week (week)}
          <span
            class={[`earned-${points}`, { future: week >= begun }]}
            title={t('season.weeks.points', { week: week + 1, count: points })}
          >
            {points || ''}
          </span>
        {/each}
      </div>
    </td>
    <td class="soft">{row.wins}</td>
    <td><b>{row.points}</b></td>
  {/snippet}
</LadderTable>

<style>
  th.weeks {
    width: 17.5rem;
    text-align: start;
  }
  th.matches {
    width: 5.4rem;
  }
  th.points {
    width: 4.2rem;
  }
  div {
    display: flex;
    gap: 2px;
  }
  span {
    flex: 1;
    height: 1.4rem;
    border-radius: 4px;
    background: var(--surface-sunk);
    font-size: 0.75rem;
    line-height: 1.4rem;
    text-align: center;
  }
  .earned-2 {
    background: var(--good-wash);
  }
  .earned-3 {
    background: #e5ad82;
    color: var(--ink);
  }
  .earned-4 {
    background: #cfd9da;
    color: var(--ink);
  }
  .earned-5 {
    background: #ecca7e;
    color: var(--ink);
  }
  .future {
    opacity: 0.35;
  }
</style>
