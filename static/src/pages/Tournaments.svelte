<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import EventList from '../tournaments/calendar/EventList.svelte';
  import JoinByCode from '../tournaments/calendar/JoinByCode.svelte';
  import { dayAndTime, ownZone } from '../tournaments/calendar/wording';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import ShareLink from '../ui/ShareLink.svelte';

  const FEED = '/api/tournaments/calendar.ics';
  const POLL_MS = 30_000;

  let subscribing = $state(false);

  const calendar = new Resource(() => http.get('/api/tournaments')).keepFresh(
    () => session.me,
    POLL_MS,
  );
</script>

<Page title={t('events.title')}>
  {#snippet actions()}
    <Button variant="primary" icon="plus" href="/tournaments/new">{t('plan.title')}</Button>
  {/snippet}
  <Loaded resource={calendar}>
    {#snippet children({ events, weekly, recent, own })}
      {const unlisted = $derived(own.filter((each) => !each.listed))}
      {const lead = t('events.zone', { zone: ownZone() })}
      <Columns>
        <EventList title={t('events.coming')} {lead} {events} />
        <EventList title={t('events.own')} lead={t('events.own.lead')} events={unlisted} />
        {#if !events.length && !unlisted.length}
          <div class="panel">
            <EmptyState icon="trophy" title={t('events.none')} text={t('events.none.text')} />
          </div>
        {/if}
        <EventList title={t('events.recent')} events={recent} />
        {#snippet after()}
          <div class="stack">
            {#if weekly.length}
              <Panel title={t('events.weekly')}>
                <ul class="rows">
                  {#each weekly as { weekly_id, name, next_at } (weekly_id)}
                    <li>
                      <div class="grow">
                        <b translate="no">{name}</b>
                        {#if next_at}<p class="soft small data">{dayAndTime(next_at)}</p>{/if}
                      </div>
                      <Button size="small" icon="list" href="/weekly/{weekly_id}">
                        {t('weekly.table')}
                      </Button>
                    </li>
                  {/each}
                </ul>
              </Panel>
            {/if}
            <JoinByCode />
            {#if events.length || recent.length}
              <Button icon="bell" onclick={() => (subscribing = true)}>
                {t('events.subscribe')}
              </Button>
            {/if}
          </div>
        {/snippet}
      </Columns>
    {/snippet}
  </Loaded>
</Page>

{#if subscribing}
  <Dialog title={t('events.subscribe')} onclose={() => (subscribing = false)}>
    <p class="soft">{t('events.subscribe.text')}</p>
    <Button wide href="webcal://{location.host}{FEED}">{t('events.subscribe.open')}</Button>
    <ShareLink path={FEED} label={t('events.subscribe.link')} text={t('events.title')} />
  </Dialog>
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }
</style>
