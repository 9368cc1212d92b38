<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { session } from '../../session.svelte';
  import { dateText } from '../../ui/format';
  import PlayerName from '../../ui/PlayerName.svelte';

  let { weekly }: { weekly: Schemas['WeeklyPage'] } = $props();

  // The latest night comes first, where a phone shows it without scrolling.
  const order = $derived([...weekly.nights.keys()].reverse());
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={t('weekly.table')} tabindex="0">
  <table class="data">
    <thead>
      <tr>
        <th scope="col">{t('weekly.place')}</th>
        <th scope="col" class="name">{t('weekly.player')}</th>
        <th scope="col">{t('weekly.points')}</th>
        {#each order as index (index)}
          {const night = $derived(weekly.nights[index])}
          <th scope="col">
            <a href="/tournaments/{night.tournament_id}">
              {dateText(night.started_at ?? 0, { day: 'numeric', month: 'short' })}
            </a>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weekly.table as line (`${line.kind}/${line.username}`)}
        <tr class={{ own: line.kind !== 'name' && line.username === session.me?.username }}>
          <td>{line.rank}</td>
          <th scope="row" class="name"><PlayerName player={line} /></th>
          <td><b>{line.points}</b></td>
          {#each order as index (index)}
            {const award = $derived(line.awards[index])}
            <td class="soft">
              {#if award === null}–{:else if line.counted[index]}{award}{:else}({award}){/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }
  th,
  td {
    padding: var(--space-2);
    text-align: center;
  }
  thead {
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  a {
    display: inline-block;
    padding-block: var(--space-1);
  }
  .name {
    width: 100%;
    max-width: 9rem;
    min-width: 7rem;
    overflow: hidden;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .own {
    background: var(--brass-wash);
  }
</style>
