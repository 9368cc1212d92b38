<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import { ratingText, rdOf, winRateText } from '../ui/format';
  import PlayerName from '../ui/PlayerName.svelte';

  /** Players who are all ranked, or who are all still to be. `own` names the viewer. */
  let { rows, ranked, own }: { rows: Standing[]; ranked: boolean; own?: string } = $props();

  function reveal(row: HTMLElement): void {
    if (route.hash === 'you') row.scrollIntoView({ block: 'center' });
  }
</script>

<table>
  <thead>
    <tr>
      {#if ranked}<th class="rank">{t('people.rank')}</th>{/if}
      <th class="player">{t('leaderboard.player')}</th>
      <th>{t('people.rating')}</th>
      <th class="extra">{t('people.rd')}</th>
      <th class="extra">{t('games.title')}</th>
      <th class={{ extra: !ranked }}>{t('people.winRate')}</th>
      {#if !ranked}<th class="needed">{t('leaderboard.toGo')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.username)}
      {const mine = $derived(row.username === own)}
      <tr class={{ mine }} {@attach mine && reveal}>
        {#if ranked}<td class="rank"><span class="medal-{row.rank}">{row.rank}</span></td>{/if}
        <th class="player" scope="row">
          <div>
            <span class="chip"><Avatar player={row} size={32} /></span>
            <PlayerName player={{ username: row.username }} />
            {#if mine}<span class="extra"><Badge>{t('log.you')}</Badge></span>{/if}
          </div>
        </th>
        <td><b>{ratingText(row)}</b></td>
        <td class="extra soft">{rdOf(row)}</td>
        <td class="extra soft">{row.rated_games}</td>
        <td class={['soft', { extra: !ranked }]}>{winRateText(row)}</td>
        {#if !ranked}
          <td class="needed">
            <span class="small">{t('leaderboard.about', { count: row.games_needed })}</span>
            <div class="track">
              <div
                style:width="{(100 * row.rated_games) / (row.rated_games + row.games_needed)}%"
              ></div>
            </div>
          </td>
        {/if}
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
  th,
  td {
    padding: var(--space-2);
    text-align: end;
    white-space: nowrap;
  }
  thead th {
    width: clamp(3.9rem, 11vw, 7rem);
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
  thead .rank {
    width: clamp(2.6rem, 6vw, 3.5rem);
  }
  thead .player {
    width: auto;
  }
  thead .needed {
    width: clamp(6.2rem, 16vw, 10rem);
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
  .rank {
    padding-inline: 0;
    text-align: center;
  }
  .rank span {
    display: inline-block;
    min-width: 1.75rem;
    border-radius: 50%;
    font-size: var(--text-sm);
    font-weight: var(--bold);
    line-height: 1.75rem;
  }
  .medal-1 {
    background: linear-gradient(#f6dc98, var(--brass));
    color: var(--ink);
  }
  .medal-2 {
    background: linear-gradient(#e9eeee, #b4c2c4);
    color: var(--ink);
  }
  .medal-3 {
    background: linear-gradient(#f3c7a2, #d39463);
    color: var(--ink);
  }
  .player {
    text-align: start;
  }
  .player div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .player div > :global(.player) {
    min-width: 0;
  }
  .track {
    width: 4.6rem;
    height: 4px;
    margin-left: auto;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  .track div {
    height: 100%;
    background: var(--link);
  }
  @media (width < 40rem) {
    .extra {
      display: none;
    }
  }
  .chip {
    display: flex;
  }
  @media (width < 24rem) {
    .chip {
      display: none;
    }
    td {
      height: 3rem;
    }
  }
</style>
