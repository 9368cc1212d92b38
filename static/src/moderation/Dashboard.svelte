<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { optionsOf } from '../lobby/choices';
  import { navigate } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Pager from '../ui/Pager.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { urlWith, queryChoice, queryPage } from '../ui/urls';
  import Log from './Log.svelte';
  import Reports from './Reports.svelte';
  import Search from './Search.svelte';

  const VIEWS = ['open', 'closed', 'log'] as const;
  const PAGE_SIZE = 50;
  const POLL_MS = 15_000;

  const view = $derived(queryChoice('view', VIEWS) ?? 'open');

  const list = new Resource(async () => {
    const page = queryPage();
    if (view === 'log')
      return {
        page,
        reports: [],
        log: await http.get('/api/moderation/log', { query: { page } }),
      };
    return {
      page,
      log: [],
      reports: await http.get('/api/moderation/reports', {
        query: { page, closed: view === 'closed' },
      }),
    };
  }).keepFresh(() => null, POLL_MS);
</script>

<Page title={t('nav.moderation')}>
  {#snippet actions()}<Button size="small" icon="book" href="/policies">
      {t('nav.policies')}
    </Button>{/snippet}
  <Columns>
    <Segmented
      label={t('mod.view')}
      hideLabel
      options={optionsOf(VIEWS, (each) => t(`mod.${each}`))}
      bind:value={() => view, (chosen) => navigate(urlWith({ view: chosen }))}
    />
    <Panel title={t(`mod.${view}`)}>
      <Loaded resource={list}>
        {#snippet children({ page, reports, log })}
          {#if reports.length}
            <Reports {reports} reload={list.reload} />
          {:else if log.length}
            <Log entries={log} />
          {:else}
            <EmptyState
              icon="shield"
              title={t('mod.empty')}
              text={t(view === 'log' ? 'mod.log.empty' : 'mod.reports.empty')}
            />
          {/if}
          <Pager {page} more={reports.length + log.length === PAGE_SIZE} />
        {/snippet}
      </Loaded>
    </Panel>
    {#snippet before()}<Search />{/snippet}
  </Columns>
</Page>
