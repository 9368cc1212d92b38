<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { addressWith, pageAsked } from '../people/address';
  import Loaded from '../people/Loaded.svelte';
  import OwnPlace from '../people/OwnPlace.svelte';
  import Pager from '../people/Pager.svelte';
  import Panel from '../people/Panel.svelte';
  import Podium from '../people/Podium.svelte';
  import { Resource } from '../people/resource.svelte';
  import SearchBox from '../people/SearchBox.svelte';
  import Showcase from '../people/Showcase.svelte';
  import Standings from '../people/Standings.svelte';
  import type { Leaderboard, Standing } from '../people/types';
  import { navigate, route } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  const POLL_MS = 60_000;

  const search = $derived(route.query.get('search')?.trim() ?? '');
  const page = $derived(pageAsked());
  const viewer = $derived(session.me?.username);

  let leaders = $state.raw<Standing[]>();

  const fetchPage = (query = {}) => http.get<Leaderboard>('/api/leaderboard', query);

  const board = new Resource(async () => {
    const asked = { search, page };
    const found = await fetchPage(asked);
    // The podium is the same on every page and in every search.
    if (asked.page === 1 && !asked.search) leaders = found.players;
    else leaders ??= (await fetchPage()).players;
    return { ...found, search: asked.search };
  }).keepFresh(() => viewer, POLL_MS);
</script>

<Showcase title={t('nav.leaderboard')}>
  {#snippet banner()}
    <div class="banner stack">
      <div>
        <h1>{t('nav.leaderboard')}</h1>
        <p class="soft">{t('board.lead')} <a href="/rules#ratings">{t('people.ratings')}</a></p>
      </div>
      <div class="podium"><Podium leaders={leaders ?? []} /></div>
      <div class="own">
        {#if board.value}<OwnPlace me={board.value.me} />{/if}
      </div>
    </div>
  {/snippet}

  <Panel title={t('board.ranked')}>
    {#snippet aside()}
      <SearchBox
        label={t('people.search')}
        value={search}
        onsearch={(text) => navigate(addressWith({ search: text }), { replace: true })}
      />
    {/snippet}
    <Loaded resource={board}>
      {#snippet children(found)}
        {#if found.players.length}
          <Standings rows={found.players} ranked own={viewer} />
          <Pager page={found.page} more={found.has_more} />
        {:else if found.search || found.page > 1}
          <div role="status">
            <EmptyState icon="search" title={t('board.none')}>
              <Button href={route.path}>{t('board.all')}</Button>
            </EmptyState>
          </div>
        {:else}
          <EmptyState icon="trophy" title={t('board.empty')} text={t('board.empty.text')} />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>

  {#if board.value?.rising.length}
    <Panel title={t('board.rising')} lead={t('board.rising.lead')}>
      <Standings rows={board.value.rising} ranked={false} own={viewer} />
    </Panel>
  {/if}
</Showcase>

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
