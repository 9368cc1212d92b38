<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { ensurePlayer } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { Task } from '../ui/task.svelte';
  import { toast } from '../ui/toast.svelte';
  import Choices from './Choices.svelte';
  import NoteField from './NoteField.svelte';

  let { username, gameId, onclose }: { username: string; gameId?: string; onclose: () => void } =
    $props();

  const REASONS = (['cheating', 'arranged', 'stalling', 'name', 'other'] as const).map((value) => ({
    value,
    label: t(`report.${value}`),
  }));

  let reason = $state('');
  let details = $state('');
  let block = $state(false);
  const sending = new Task();

  function send(event: SubmitEvent): void {
    event.preventDefault();
    void sending.run(async () => {
      await ensurePlayer();
      // Blocking comes first because it is safe to repeat, should the report have to be sent again.
      if (block) await http.put(`/api/blocks/${encodeURIComponent(username)}`);
      await http.post('/api/reports', { username, reason, details, game_id: gameId });
      toast(t('report.sent'));
      onclose();
    });
  }
</script>

<Dialog title={t('report.title', { name: username })} {onclose}>
  <form class="stack" onsubmit={send}>
    <Choices label={t('report.reason')} options={REASONS} bind:value={reason} />
    <NoteField label={t('report.details')} required={reason === 'other'} bind:value={details} />
    <Switch label={t('report.block')} hint={t('block.text')} bind:checked={block} />
    {#if sending.error}<Notice tone="bad">{sending.message}</Notice>{/if}
    <Button type="submit" variant="primary" wide busy={sending.busy}>{t('report.send')}</Button>
  </form>
</Dialog>
