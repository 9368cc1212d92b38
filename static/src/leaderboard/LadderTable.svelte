<script
  lang="ts"
  generics="Row extends { username: string; avatar?: string | null; rank?: number | null }"
>
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import { session } from '../session.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Place from './Place.svelte';

  interface Props {
    /** All of them have a rank, or none has. */
    rows: Row[];
    online?: string[];
    /** The headings and the cells after the name. Those of class `wide` are not for phones. */
    headings: Snippet;
    cells: Snippet<[Row, number]>;
    /** Under the name, on a phone. */
    summary?: (row: Row) => string;
  }

  let { rows, online = [], headings, cells, summary }: Props = $props();

  function reveal(row: HTMLElement): void {
    if (route.hash === 'you') row.scrollIntoView({ block: 'center' });
  }
</script>

<table>
  <thead class="data">
    <tr>
      {#if rows[0].rank}<th class="rank">{t('people.rank')}</th>{/if}
      <th class="name">{t('leaderboard.player')}</th>
      {@render headings()}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (row.username)}
      {const mine = $derived(row.username === session.me?.username)}
      {const here = $derived(online.includes(row.username))}
      <tr class={['data', { mine }]} {@attach mine && reveal}>
        {#if row.rank}<td class="rank"><Place rank={row.rank} /></td>{/if}
        <th class="name" scope="row">
          <div>
            <Avatar player={row} size={32} online={here} />
            <p>
              <PlayerName player={{ username: row.username }} />
              {#if here}<span class="visually-hidden">{t('people.online')}</span>{/if}
              {#if summary}<small class="soft data">{summary(row)}</small>{/if}
            </p>
            {#if mine}<span class="wide"><Badge>{t('leaderboard.self')}</Badge></span>{/if}
          </div>
        </th>
        {@render cells(row, index)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: calc(100% + 1rem);
    margin-inline: -0.5rem;
    border-collapse: collapse;
    table-layout: fixed;
  }
  table :global(:is(th, td)) {
    padding: var(--space-2) clamp(0.25rem, 1.2vw, 0.5rem);
    text-align: end;
    white-space: nowrap;
  }
  thead :global(th) {
    width: clamp(3.2rem, 9vw, 6rem);
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
  thead .rank {
    width: clamp(2.4rem, 6vw, 3.5rem);
  }
  thead .name {
    width: auto;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody tr:hover {
    background: var(--surface-hover);
  }
  tbody tr.mine {
    background: var(--brass-wash);
  }
  table .rank {
    padding-inline: 0;
    text-align: center;
  }
  table .name {
    text-align: start;
  }
  .name div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-family: var(--font);
  }
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }
  small {
    display: none;
    overflow: hidden;
    font-size: 0.75rem;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  @media (width < 46rem) {
    table {
      font-size: var(--text-sm);
    }
    thead .name {
      padding-inline-start: var(--space-3);
    }
    table :global(.wide) {
      display: none;
    }
    small {
      display: block;
    }
  }
</style>
