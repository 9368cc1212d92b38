<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import EventList from '../tournaments/calendar/EventList.svelte';
  import WeeklySettings from '../tournaments/calendar/WeeklySettings.svelte';
  import WeeklyTable from '../tournaments/calendar/WeeklyTable.svelte';
  import { dayAndTime } from '../tournaments/calendar/wording';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { dateText } from '../ui/format';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';

  let { id }: { id: string } = $props();

  const POLL_MS = 60_000;

  const event = new Resource(() =>
    http.get('/api/weekly/{weekly_id}', { path: { weekly_id: id } }),
  ).keepFresh(() => null, POLL_MS);

  const lead = $derived.by(() => {
    if (event.value?.stopped) return t('weekly.stopped');
    const next = event.value?.next_at;
    return next ? t('weekly.lead', { when: dayAndTime(next) }) : undefined;
  });
</script>

<Page title={event.value?.name ?? t('events.weekly')} {lead} width="medium">
  {#snippet actions()}
    <Button size="small" icon="back" href="/tournaments">{t('events.all')}</Button>
  {/snippet}
  <Loaded resource={event}>
    {#snippet children(weekly)}
      <EventList title={t('events.coming')} events={weekly.upcoming} />
      <Panel
        title={t('weekly.table')}
        lead={weekly.table_from
          ? t('weekly.since', { date: dateText(weekly.table_from) })
          : undefined}
      >
        {#if weekly.table.length}
          <WeeklyTable {weekly} />
        {:else}
          <EmptyState icon="list" title={t('weekly.empty')} />
        {/if}
        <p class="soft small">{t('weekly.awards')}</p>
        {#if weekly.best_nights}
          <p class="soft small">{t('weekly.counts', { count: weekly.best_nights })}</p>
        {/if}
      </Panel>
      {#if session.me?.organiser}<WeeklySettings {weekly} reload={event.reload} />{/if}
    {/snippet}
  </Loaded>
</Page>
