<script lang="ts">
  import { http } from '../api/http';
  import { locale, t } from '../i18n';
  import LadderBanner from '../leaderboard/LadderBanner.svelte';
  import PlaceCard from '../leaderboard/PlaceCard.svelte';
  import { joinParts } from '../lobby/choices';
  import { navigate, returningHere } from '../router.svelte';
  import PastSeasons from '../seasons/PastSeasons.svelte';
  import SeasonStandings from '../seasons/SeasonStandings.svelte';
  import ThisWeek from '../seasons/ThisWeek.svelte';
  import type { SeasonTable } from '../seasons/types';
  import { seasonName, seasonUrl } from '../seasons/wording';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Pager from '../ui/Pager.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { queryPage, urlWith } from '../ui/urls';

  let { season }: { season: string } = $props();

  const POLL_MS = 60_000;
  const PAGE_SIZE = 100;

  const page = $derived(queryPage());
  let leaders = $state.raw<SeasonTable['standings']>();

  const fetchPage = (page: number) =>
    http.get('/api/seasons/{season}', { path: { season }, query: { page } });

  const table = new Resource(async () => {
    const found = await fetchPage(page);
    if (found.page === 1) leaders = found.standings;
    else leaders ??= (await fetchPage(1)).standings;
    return found;
  }).keepFresh(() => session.me?.username, POLL_MS);
  const past = new Resource(() => http.get('/api/seasons'));

  const podium = $derived(
    (leaders ?? []).slice(0, 3).map((player) => ({
      player,
      rank: player.rank,
      figure: t('season.earned', { count: player.points }),
    })),
  );

  function dates({ starts_at, ends_at, time_zone, week, weeks }: SeasonTable): string {
    const format = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeZone: time_zone });
    return joinParts(
      week && t('season.progress', { week: week.number, weeks }),
      format.formatRange(starts_at * 1000, ends_at * 1000 - 1),
    );
  }
</script>

{#snippet ownPlace({ me, week }: SeasonTable)}
  {#if me}
    <PlaceCard
      text={joinParts(
        t('season.earned', { count: me.points }),
        t('season.held', { count: me.wins }),
      )}
    >
      {#snippet title()}{t(week ? 'season.you' : 'season.you.past', { rank: me.rank })}{/snippet}
      <Button
        size="small"
        onclick={() => navigate(`${urlWith({ page: Math.ceil(me.rank / PAGE_SIZE) })}#you`)}
      >
        {t('leaderboard.show')}
      </Button>
    </PlaceCard>
  {:else if week}
    {const member = $derived(session.me?.guest === false)}
    <PlaceCard>
      {#snippet title()}{t(member ? 'season.you.none' : 'season.join')}{/snippet}
      <Button variant="primary" size="small" href={member ? '/' : returningHere('/register')}>
        {t(member ? 'people.play' : 'auth.register')}
      </Button>
    </PlaceCard>
  {/if}
{/snippet}

<BannerPage title={table.value ? seasonName(table.value.season) : t('leaderboard.tab.season')}>
  {#snippet banner()}
    <LadderBanner tab="season" leaders={podium}>
      {#snippet lead()}{t('season.lead')}{/snippet}
      {#if table.value}{@render ownPlace(table.value)}{/if}
    </LadderBanner>
  {/snippet}

  <Loaded resource={table}>
    {#snippet children(found)}
      <Columns>
        <Panel title={seasonName(found.season)} lead={dates(found)}>
          {#snippet aside()}
            {#if !found.week}
              <Button size="small" href={seasonUrl('current')}>{t('season.current')}</Button>
            {/if}
          {/snippet}
          {#if found.counting}<Notice>{t('season.counting')}</Notice>{/if}
          {#if found.standings.length}
            <SeasonStandings table={found} />
          {:else if found.page === 1}
            <EmptyState
              icon="trophy"
              title={t(found.week ? 'season.empty' : 'season.empty.other')}
            />
          {/if}
          <Pager page={found.page} more={found.has_more} />
        </Panel>
        {#snippet after()}
          <div class="stack">
            {#if found.week}<ThisWeek week={found.week} />{/if}
            <PastSeasons seasons={past.value?.seasons ?? []} shown={found.season} />
            <Panel title={t('season.rules')}>
              <p class="small">{t('season.rules.match')}</p>
              <p class="small">{t('season.rules.points')}</p>
              <p class="small soft">{t('season.rules.weeks', { zone: found.time_zone })}</p>
            </Panel>
          </div>
        {/snippet}
      </Columns>
    {/snippet}
  </Loaded>
</BannerPage>
