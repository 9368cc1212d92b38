<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { optionsOf } from '../../lobby/choices';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Choice from '../direct/Choice.svelte';
  import { localInput } from '../direct/draft';

  /** What an organiser decides about a weekly event. */
  let { weekly, reload }: { weekly: Schemas['WeeklyPage']; reload: () => Promise<unknown> } =
    $props();

  const COUNTS = optionsOf([...Array(53).keys()], (count) =>
    count ? t('weekly.best.count', { count }) : t('weekly.best.all'),
  );

  let dialog = $state<'table' | 'stop' | null>(null);
  let best = $state(0);
  let from = $state('');
  const onclose = () => (dialog = null);
  const path = $derived({ weekly_id: weekly.weekly_id });

  function editTable(): void {
    best = weekly.best_nights ?? 0;
    from = weekly.table_from ? localInput(new Date(weekly.table_from * 1000)).slice(0, 10) : '';
    dialog = 'table';
  }

  async function saveTable(): Promise<void> {
    const table_from = from ? Math.max(0, new Date(`${from}T00:00`).getTime() / 1000) : 0;
    const body = { best_nights: best || null, table_from };
    await http.put('/api/weekly/{weekly_id}/table', { path, body });
    await reload();
  }

  const stop = () => http.delete('/api/weekly/{weekly_id}', { path }).then(reload);
</script>

<Panel title={t('weekly.organise')} lead={t('weekly.organise.lead')}>
  <div class="cluster">
    <Button size="small" icon="settings" onclick={editTable}>{t('weekly.rules')}</Button>
    {#if !weekly.stopped}
      <Button size="small" icon="flag" onclick={() => (dialog = 'stop')}>{t('weekly.stop')}</Button>
    {/if}
  </div>
</Panel>

{#if dialog === 'table'}
  <FormDialog title={t('weekly.rules')} action={t('weekly.rules.save')} run={saveTable} {onclose}>
    <Choice label={t('weekly.best')} options={COUNTS} bind:value={best} />
    <Field type="date" label={t('weekly.from')} hint={t('weekly.from.hint')} bind:value={from} />
  </FormDialog>
{:else if dialog === 'stop'}
  <FormDialog
    title={t('weekly.stop')}
    text={t('weekly.stop.text')}
    action={t('weekly.stop')}
    variant="danger"
    run={stop}
    {onclose}
  />
{/if}
