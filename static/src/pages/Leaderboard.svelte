<script lang="ts">
  import { http } from '../api/http';
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import OwnPlace from '../leaderboard/OwnPlace.svelte';
  import Podium from '../leaderboard/Podium.svelte';
  import Standings from '../leaderboard/Standings.svelte';
  import { navigate, route } from '../router.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Pager from '../ui/Pager.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import { urlWith, queryPage } from '../ui/urls';

  const POLL_MS = 60_000;

  const search = $derived(route.query.get('search')?.trim() ?? '');
  const page = $derived(queryPage());
  const viewer = $derived(session.me?.username);

  let leaders = $state.raw<Standing[]>();

  const fetchPage = (query = {}) => http.get('/api/leaderboard', { query });

  const board = new Resource(async () => {
    const asked = { search, page };
    const found = await fetchPage(asked);
    // The podium is the same on every page and in every search.
    if (asked.page === 1 && !asked.search) leaders = found.players;
    else leaders ??= (await fetchPage()).players;
    return { ...found, search: asked.search };
  }).keepFresh(() => viewer, POLL_MS);
</script>

<BannerPage title={t('nav.leaderboard')}>
  {#snippet banner()}
    <div class="banner stack">
      <div>
        <h1>{t('nav.leaderboard')}</h1>
        <p class="soft">
          {t('leaderboard.lead')} <a href="/rules#ratings">{t('people.ratings')}</a>
        </p>
      </div>
      <div class="podium"><Podium leaders={leaders ?? []} /></div>
      <div class="own">
        {#if board.value}<OwnPlace me={board.value.me} />{/if}
      </div>
    </div>
  {/snippet}

  <Panel title={t('leaderboard.ranked')}>
    {#snippet aside()}
      <SearchBox
        label={t('people.search')}
        value={search}
        onsearch={(text) => navigate(urlWith({ search: text }), { replace: true })}
      />
    {/snippet}
    <Loaded resource={board}>
      {#snippet children(found)}
        {#if found.players.length}
          <Standings rows={found.players} ranked own={viewer} />
          <Pager page={found.page} more={found.has_more} />
        {:else if found.search || found.page > 1}
          <div role="status">
            <EmptyState icon="search" title={t('leaderboard.none')}>
              <Button href={route.path}>{t('leaderboard.all')}</Button>
            </EmptyState>
          </div>
        {:else}
          <EmptyState
            icon="trophy"
            title={t('leaderboard.empty')}
            text={t('leaderboard.empty.text')}
          />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>

  {#if board.value?.rising.length}
    <Panel title={t('leaderboard.rising')} lead={t('leaderboard.rising.lead')}>
      <Standings rows={board.value.rising} ranked={false} own={viewer} />
    </Panel>
  {/if}
</BannerPage>

<style>
  p {
    margin-top: var(--space-2);
  }
  .own {
    min-height: 4.4rem;
  }
  @media (width >= 50rem) {
    .banner {
      grid-template-columns: minmax(0, 30rem) 27rem;
      align-items: end;
      justify-content: space-between;
      column-gap: var(--space-5);
    }
    .podium {
      grid-area: 1 / 2 / 3;
    }
    .own {
      align-self: start;
    }
  }
</style>
