<script lang="ts">
  import { t } from '../i18n';
  import { shownName } from '../ui/names';
  import { LOCAL } from '../ui/ShareLink.svelte';
  import type { LiveTournament } from './live.svelte';
  import MatchCard from './MatchCard.svelte';
  import Podium from './Podium.svelte';
  import Status from './Status.svelte';
  import type { Page } from './types';
  import { currentRound, goesByRounds, isKnockout, matchNote, pointsText } from './wording';

  /** A tournament for a projector. Nobody scrolls it, so long lists turn their own pages. */
  let { live, page }: { live: LiveTournament; page: Page } = $props();

  const TURN_MS = 10_000;
  const FITTING = { matches: 8, standings: 12, entrants: 24 };

  let turn = $state(0);

  $effect(() => {
    const timer = setInterval(() => turn++, TURN_MS);
    return () => clearInterval(timer);
  });

  function inTurn<T>(items: T[], size: number): T[] {
    const from = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
    return items.slice(from, from + size);
  }

  const matches = $derived.by(() => {
    const round = currentRound(page);
    if (goesByRounds(page)) return page.matches.filter((match) => match.round === round);
    const open = page.matches.filter(
      ({ status }) => status === 'playing' || (status === 'waiting' && !page.league),
    );
    const latest = page.matches
      .filter(({ status, result }) => status === 'over' && result !== 'bye')
      .toReversed();
    return [...open, ...latest.slice(0, Math.max(0, FITTING.matches - open.length))];
  });
  const qr = $derived(`/api/tournaments/${page.tournament_id}/qr.svg`);
  const address = $derived(`${location.host}/t/${page.code}`);
</script>

<div class="room on-water">
  <div class="top">
    <div>
      <h1><a href="/tournaments/{page.tournament_id}" translate="no">{page.name}</a></h1>
      <Status {live} {page} />
    </div>
    {#if page.status === 'running'}
      <p class="corner">
        <b class="data" translate="no">{address}</b>
        <img src={qr} alt={t('tournament.qr')} />
      </p>
    {/if}
  </div>

  <div class={['body', page.status]}>
    {#if page.status === 'open'}
      <img class="qr" src={qr} alt={t('tournament.qr')} />
      <div class="join">
        <p>{t('tournament.room.join', { address })}</p>
        {#if LOCAL}<p class="note soft">{t('share.local')}</p>{/if}
        <p class="code data" translate="no">{page.code}</p>
        <h2>{t('tournament.room.entered', { count: page.standings_total })}</h2>
        <ul class="names" translate="no">
          {#each inTurn(page.standings, FITTING.entrants) as { entrant_id, username } (entrant_id)}
            <li>{shownName(username)}</li>
          {/each}
        </ul>
      </div>
    {:else if page.status !== 'cancelled'}
      {#if page.status === 'over'}
        <div class="podium"><Podium podium={page.podium} size={innerHeight / 6} /></div>
      {:else}
        <ul class="matches" aria-label={t('tournament.matches')}>
          {#each inTurn(matches, FITTING.matches) as match (match.match_id)}
            {const note = $derived(
              match.status === 'over' && match.result !== 'played' && matchNote(match),
            )}
            <li>
              {#if match.table}
                <b class="table data">
                  <span class="note">{t('tournament.room.table')}</span>{match.table}
                </b>
              {/if}
              <div class="grow">
                <MatchCard {match} score={live.scores[match.match_id]} />
                {#if note}<p class="note soft">{note}</p>{/if}
              </div>
            </li>
          {/each}
        </ul>
      {/if}
      <ol class="standings" aria-label={t('tournament.standings')}>
        {#each inTurn(page.standings, FITTING.standings) as row (row.entrant_id)}
          <li class={{ soft: row.out }}>
            <span class="rank soft data">{row.rank}</span>
            <span class="name" translate="no">{shownName(row.username)}</span>
            <b class="data">{isKnockout(page) ? row.record[0] : pointsText(row.points)}</b>
          </li>
        {/each}
      </ol>
    {/if}
  </div>

  {#if live.resource.error}
    <p class="notice" role="alert">{t('tournament.stale')}</p>
  {:else if page.notices.length}
    <p class="notice" role="status">{page.notices[0].text}</p>
  {/if}
</div>

<style>
  .room {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.7em 1em;
    background: var(--table);
    font-size: max(1rem, min(2.2vw, 3.9vh));
    line-height: 1.3;
  }
  h1 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }
  h1 a {
    color: inherit;
    text-decoration: none;
  }
  h2 {
    font-size: 1em;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  .top,
  .corner,
  .matches li,
  .standings li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
  }
  .corner {
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }
  img {
    width: 5.2em;
    border-radius: 0.3em;
    background: #fff;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 2.3fr) minmax(0, 1fr);
    align-items: start;
    gap: 1.2em;
  }
  .open {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
  }
  .qr {
    width: 16em;
    max-width: 100%;
  }
  .join {
    display: grid;
    gap: 0.3em;
    overflow-wrap: anywhere;
  }
  .code {
    color: var(--brass-text);
    font-size: 4.2em;
    font-weight: var(--bold);
    letter-spacing: 0.08em;
    line-height: 1.1;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    font-size: 0.85em;
  }
  .names li,
  .matches li {
    padding: 0.15em 0.5em;
    border: 1px solid var(--table-line);
    border-radius: 0.4em;
    background: var(--table-zone);
  }
  .matches {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em;
    font-size: 1.1em;
  }
  .table {
    display: grid;
    color: var(--brass-text);
    font-size: 1.3em;
    line-height: 1;
    text-align: center;
  }
  .note {
    font-size: 0.6em;
  }
  .podium {
    align-self: center;
  }
  .standings li {
    padding-block: 0.1em;
    font-size: 0.9em;
    border-bottom: 1px solid var(--table-line);
  }
  .rank {
    min-width: 1.3em;
    text-align: end;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .notice {
    padding: 0.3em 0.7em;
    border-radius: 0.4em;
    background: var(--brass);
    color: var(--ink);
    font-weight: var(--bold);
    overflow-wrap: anywhere;
  }
  @media (orientation: portrait) {
    .body,
    .matches {
      grid-template-columns: minmax(0, 1fr);
    }
    .top {
      flex-wrap: wrap;
    }
    .code {
      font-size: 3em;
    }
  }
</style>
