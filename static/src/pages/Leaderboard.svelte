<script lang="ts">
  import { http } from '../api/http';
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import ColumnsDialog from '../leaderboard/ColumnsDialog.svelte';
  import LadderBanner from '../leaderboard/LadderBanner.svelte';
  import OwnPlace from '../leaderboard/OwnPlace.svelte';
  import Standings from '../leaderboard/Standings.svelte';
  import Tabs from '../leaderboard/Tabs.svelte';
  import { navigate, route } from '../router.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { ratingText } from '../ui/format';
  import Loaded from '../ui/Loaded.svelte';
  import Pager from '../ui/Pager.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import { queryChoice, queryPage, urlWith } from '../ui/urls';

  const POLL_MS = 60_000;

  const search = $derived(route.query.get('search')?.trim() ?? '');
  const page = $derived(queryPage());
  const viewer = $derived(session.me?.username);
  const member = $derived(session.me?.guest === false);
  const friends = $derived(member && queryChoice('view', ['friends']) !== undefined);

  let explaining = $state(false);
  const explain = () => (explaining = true);
  let leaders = $state.raw<Standing[]>();

  const fetchPage = (query = {}) => http.get('/api/leaderboard', { query });

  const board = new Resource(async () => {
    const asked = { search, page, friends: friends || undefined };
    const found = await fetchPage(asked);
    // The podium is the same in every view.
    if (asked.page === 1 && !asked.search && !asked.friends) leaders = found.players;
    else leaders ??= (await fetchPage()).players;
    return { ...found, search: asked.search, friends: Boolean(asked.friends) };
  }).keepFresh(() => viewer, POLL_MS);

  const podium = $derived(
    (leaders ?? [])
      .slice(0, 3)
      .map((player) => ({ player, rank: player.rank, figure: ratingText(player) })),
  );
  const views = $derived([
    { href: urlWith({ view: '' }), label: t('leaderboard.everyone'), current: !friends },
    { href: urlWith({ view: 'friends' }), label: t('leaderboard.friends'), current: friends },
  ]);
</script>

<BannerPage title={t('nav.leaderboard')}>
  {#snippet banner()}
    <LadderBanner tab="ratings" leaders={podium}>
      {#snippet lead()}
        {t('leaderboard.lead')} <a href="/rules#ratings">{t('people.ratings')}</a>
      {/snippet}
      {#if board.value}<OwnPlace board={board.value} friends={board.value.friends} />{/if}
    </LadderBanner>
  {/snippet}

  <Panel title={t('leaderboard.ranked')}>
    {#snippet aside()}
      <div class="tools cluster">
        {#if member}<Tabs label={t('leaderboard.views')} tabs={views} />{/if}
        <SearchBox
          label={t('people.search')}
          value={search}
          onsearch={(text) => navigate(urlWith({ search: text }), { replace: true })}
        />
      </div>
    {/snippet}
    <Loaded resource={board}>
      {#snippet children(found)}
        {#if found.players.length}
          <Standings
            rows={found.players}
            online={found.online}
            consecutive={!found.search}
            {explain}
          />
          <Pager page={found.page} more={found.has_more} />
        {:else if found.search || found.page > 1}
          <div role="status">
            <EmptyState icon="search" title={t('leaderboard.none')}>
              <Button href={route.path}>{t('leaderboard.all')}</Button>
            </EmptyState>
          </div>
        {:else if !found.friends && found.rising.length}
          <!-- Short, as a new club's players are in the panel below. -->
          <div>
            <strong>{t('leaderboard.empty')}</strong>
            <p class="soft small">{t('leaderboard.empty.text')}</p>
          </div>
        {:else if !found.friends}
          <EmptyState
            icon="trophy"
            title={t('leaderboard.empty')}
            text={t('leaderboard.empty.text')}
          />
        {/if}
        {#if found.friends && !found.search && found.players.every((each) => each.username === viewer)}
          <EmptyState icon="users" title={t('leaderboard.friends.none')}>
            <Button href="/friends">{t('lobby.friends.find')}</Button>
          </EmptyState>
        {/if}
      {/snippet}
    </Loaded>
  </Panel>

  {#if board.value?.rising.length}
    <Panel title={t('leaderboard.rising')} lead={t('leaderboard.rising.lead')}>
      <Standings rows={board.value.rising} online={board.value.online} {explain} />
    </Panel>
  {/if}
</BannerPage>

{#if explaining}<ColumnsDialog onclose={() => (explaining = false)} />{/if}

<style>
  .tools {
    flex: 1 1 18rem;
    flex-wrap: nowrap;
    justify-content: end;
    gap: var(--space-2);
    min-width: 0;
  }
</style>
