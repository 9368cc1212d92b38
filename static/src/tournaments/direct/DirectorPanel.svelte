<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import ActionButton from '../../ui/ActionButton.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Resource } from '../../ui/resource.svelte';
  import { draftOf, type Plan } from './draft';
  import EntrantsDialog from './EntrantsDialog.svelte';
  import SetupForm from './SetupForm.svelte';
  import SwapDialog from './SwapDialog.svelte';

  /** A director's powers over the whole tournament. Mount it only where `page.viewer.directs`. */
  let { page, reload }: { page: Schemas['TournamentPage']; reload: () => Promise<unknown> } =
    $props();

  /** Coming online changes no version. */
  const ROLL_MS = 5000;

  let dialog = $state<'start' | 'edit' | 'entrants' | 'notice' | 'swap' | 'end' | null>(null);
  let notice = $state('');
  const onclose = () => (dialog = null);

  const tournament_id = $derived(page.tournament_id);
  const version = $derived(page.version);
  const path = $derived({ tournament_id });
  const open = $derived(page.status === 'open');
  const unfinished = $derived(open || page.status === 'running');
  const watching = $derived(open || page.held || dialog === 'entrants');

  const roll = new Resource(() =>
    http.get('/api/tournaments/{tournament_id}/entrants', { path }),
  ).keepFresh(
    () => watching && version,
    ROLL_MS,
    () => !watching,
  );
  const present = $derived(roll.value?.present ?? 0);
  const absent = $derived(Math.max(0, page.entrant_count - present));

  const refresh = () => Promise.all([reload(), roll.reload()]);

  async function act(verb: 'start' | 'finish' | 'cancel' | 'rounds/start'): Promise<void> {
    await http.post(`/api/tournaments/{tournament_id}/${verb}`, { path });
    await reload();
  }

  async function start(): Promise<void> {
    // Starting with fewer than two would cancel it, and they may have gone since the last look.
    await roll.reload();
    if (present < 2) return;
    await act('start');
    onclose();
  }

  async function edit(body: Plan): Promise<void> {
    await http.put('/api/tournaments/{tournament_id}', { path, body });
    await reload();
    onclose();
  }

  async function post(): Promise<void> {
    await http.post('/api/tournaments/{tournament_id}/notices', { path, body: { text: notice } });
    notice = '';
    await reload();
  }

  const lead = $derived.by(() => {
    if (!open) return page.held ? t('direct.lead.held') : undefined;
    if (!roll.value || !page.clock || page.league || !page.entrant_count) return undefined;
    return t('direct.lead.present', { count: present, entered: page.entrant_count });
  });
</script>

<Panel title={t('direct.title')} {lead}>
  {#if open}
    <Button variant="primary" icon="play" wide onclick={() => (dialog = 'start')}>
      {t(page.starts_at ? 'direct.start.early' : 'direct.start')}
    </Button>
  {:else if page.held}
    <ActionButton variant="primary" icon="play" wide run={() => act('rounds/start')}>
      {t('direct.startRound')}
    </ActionButton>
  {/if}
  <div class="powers">
    {#if unfinished}
      <Button size="small" icon="users" onclick={() => (dialog = 'entrants')}>
        {t('direct.entrants')}
      </Button>
    {/if}
    <Button size="small" icon="chat" onclick={() => (dialog = 'notice')}>
      {t('direct.notice')}
    </Button>
    {#if open}
      <Button size="small" icon="settings" onclick={() => (dialog = 'edit')}>
        {t('direct.edit')}
      </Button>
    {:else if page.held && page.format === 'swiss' && !page.rated && page.open_matches > 1}
      <Button size="small" icon="flip" onclick={() => (dialog = 'swap')}>{t('direct.swap')}</Button>
    {/if}
    {#if unfinished}
      <Button size="small" icon="flag" onclick={() => (dialog = 'end')}>
        {t(open ? 'direct.cancel' : 'direct.finish')}
      </Button>
    {/if}
  </div>
</Panel>

{#if dialog === 'start' && open}
  <Dialog title={t('direct.start.title')} {onclose}>
    {#if present < 2}
      <p>{t(absent ? 'direct.start.fewPresent' : 'direct.start.few')}</p>
      <Button icon="users" wide onclick={() => (dialog = 'entrants')}>
        {t('direct.entrants')}
      </Button>
    {:else}
      <Form action={t('direct.start.action', { count: present })} run={start}>
        <p class="soft">
          {absent ? t('direct.start.absent', { count: absent }) : t('direct.start.all')}
        </p>
      </Form>
    {/if}
  </Dialog>
{:else if dialog === 'edit'}
  <Dialog wide title={t('direct.edit.title')} {onclose}>
    <SetupForm
      initial={draftOf(page)}
      repeats={page.weekly_id !== null}
      action={t('direct.edit.save')}
      save={edit}
    />
  </Dialog>
{:else if dialog === 'entrants'}
  <EntrantsDialog {page} {roll} reload={refresh} {onclose} />
{:else if dialog === 'notice'}
  <FormDialog title={t('direct.notice')} action={t('direct.notice.action')} run={post} {onclose}>
    <Field
      label={t('direct.notice.label')}
      hint={t('direct.notice.hint')}
      maxlength={300}
      required
      bind:value={notice}
    />
  </FormDialog>
{:else if dialog === 'swap' && roll.value}
  <SwapDialog {tournament_id} entrants={roll.value.entrants} {reload} {onclose} />
{:else if dialog === 'end'}
  <FormDialog
    title={t(open ? 'direct.cancel.title' : 'direct.finish.title')}
    text={t(
      open ? (page.weekly_id ? 'direct.cancel.night' : 'direct.cancel.text') : 'direct.finish.text',
    )}
    action={t(open ? 'direct.cancel.action' : 'direct.finish.action')}
    variant="danger"
    run={() => act(open ? 'cancel' : 'finish')}
    {onclose}
  />
{/if}

<style>
  .powers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
