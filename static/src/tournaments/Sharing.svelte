<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import type { Page } from './types';

  /** The tournament's code and link, its room screen, and its files. */
  let { page }: { page: Page } = $props();

  const api = $derived(`/api/tournaments/${page.tournament_id}`);
  const unfinished = $derived(page.status === 'open' || page.status === 'running');
</script>

<Panel title={t(page.status === 'open' ? 'tournament.invite' : 'tournament.share')}>
  {#if unfinished}
    <div class="code">
      <img src="{api}/qr.svg" alt={t('tournament.qr')} width="132" height="132" />
      <p>
        <span class="eyebrow">{t('tournament.code')}</span>
        <b class="data" translate="no">{page.code}</b>
      </p>
    </div>
  {/if}
  <ShareLink path="/t/{page.code}" label={t('tournament.link')} text={page.name} />
  <div class="files">
    <Button size="small" icon="eye" href="/tournaments/{page.tournament_id}/room">
      {t('tournament.room')}
    </Button>
    {#if page.started_at}
      <Button size="small" icon="download" href="{api}/results.csv" download="">
        {t('tournament.csv.results')}
      </Button>
      <Button size="small" icon="download" href="{api}/matches.csv" download="">
        {t('tournament.csv.matches')}
      </Button>
    {:else if page.starts_at && unfinished}
      <Button size="small" icon="clock" href="{api}/event.ics" download="">
        {t('tournament.ics')}
      </Button>
    {/if}
    {#if page.weekly_id}
      <Button size="small" icon="list" href="/weekly/{page.weekly_id}">
        {t('tournament.weekly')}
      </Button>
    {/if}
  </div>
</Panel>

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }
  img {
    border-radius: var(--radius-sm);
    background: #fff;
  }
  p,
  .files {
    display: grid;
  }
  .files {
    gap: var(--space-2);
  }
  b {
    font-size: var(--text-xl);
  }
</style>
