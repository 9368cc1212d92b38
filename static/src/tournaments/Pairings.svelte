<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import type { LiveTournament } from './live.svelte';
  import MatchRow from './MatchRow.svelte';
  import Stepper from './Stepper.svelte';
  import type { Match, Page } from './types';
  import { currentRound, goesByRounds, roundText } from './wording';

  /** A round's matches or, in a format without rounds, those in play and then the latest. */
  let { live, page }: { live: LiveTournament; page: Page } = $props();

  const SHOWN = 10;
  const SERVERS_PAGE = 100;
  const ORDER = { playing: 0, waiting: 1, over: 2 };

  const latest = $derived(currentRound(page));
  const byRounds = $derived(goesByRounds(page));
  // A new round takes the viewer along.
  let round = $derived(latest);
  let number = $state(1);

  const id = $derived(page.tournament_id);
  const partial = $derived(page.matches_total > page.matches.length && page.version);
  /** A large field's matches, of which the page itself has only the most current. */
  const fetched = new Resource(async () => {
    if (!partial || (!byRounds && number === 1)) return null;
    const query = {
      round: byRounds ? round : undefined,
      current: true,
      page: Math.ceil((number * SHOWN) / SERVERS_PAGE),
    };
    const path = { tournament_id: id };
    return http.get('/api/tournaments/{tournament_id}/matches', { path, query });
  });

  const mine = $derived(page.viewer.matches.map(({ match_id }) => match_id));
  const rank = (match: Match) =>
    2 * ORDER[match.status] +
    Number(!mine.includes(match.match_id) || (!byRounds && match.status === 'over'));
  const known = $derived.by(() => {
    if (byRounds)
      return page.matches
        .filter((match) => match.round === round)
        .toSorted((a, b) => rank(a) - rank(b));
    const others = page.matches.filter(({ match_id }) => !mine.includes(match_id));
    return [...others, ...page.viewer.matches]
      .filter(({ result }) => result !== 'bye')
      .toSorted(
        (a, b) =>
          rank(a) - rank(b) || (a.status === 'over' ? b.round - a.round : a.round - b.round),
      );
  });
  const pages = $derived(Math.ceil((fetched.value?.total ?? known.length) / SHOWN));
  const shown = $derived.by(() => {
    const from = (Math.min(number, pages) - 1) * SHOWN;
    const start = fetched.value ? from % SERVERS_PAGE : from;
    return (fetched.value?.matches ?? known).slice(start, start + SHOWN);
  });
</script>

<Panel title={t('tournament.matches')}>
  {#snippet aside()}
    {#if byRounds}
      <Stepper
        last={latest}
        text={roundText(round, page.rounds)}
        bind:value={() => round, (chosen) => ([round, number] = [chosen, 1])}
      />
    {/if}
  {/snippet}
  <ul>
    {#each shown as match (match.match_id)}<MatchRow {live} {page} {match} />{/each}
  </ul>
  <Stepper
    last={pages}
    text={t('people.page', { page: Math.min(number, pages) })}
    bind:value={() => Math.min(number, pages), (chosen) => (number = chosen)}
  />
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
