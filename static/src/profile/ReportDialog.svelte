<script lang="ts">
  import { http } from '../api/http';
  import { block } from '../friends/relations';
  import { t } from '../i18n';
  import { optionsOf } from '../lobby/choices';
  import { ensurePlayer } from '../session.svelte';
  import { labelledName } from '../ui/botName';
  import FormDialog from '../ui/FormDialog.svelte';
  import NoteField from '../ui/NoteField.svelte';
  import { refOf, type Named } from '../ui/playerRef';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toast } from '../ui/toast.svelte';

  let { player, gameId, onclose }: { player: Named; gameId?: string; onclose: () => void } =
    $props();

  const REASONS = optionsOf(
    ['cheating', 'arranged', 'stalling', 'name', 'other'] as const,
    (value) => t(`report.${value}`),
  );

  let reason = $state<(typeof REASONS)[number]['value']>();
  let details = $state('');
  let blocking = $state(false);

  async function send(): Promise<void> {
    if (!reason) return;
    const username = refOf(player);
    await ensurePlayer();
    // Blocking comes first because it is safe to repeat, should the report have to be sent again.
    if (blocking) await block(username);
    await http.post('/api/reports', { body: { username, reason, details, game_id: gameId } });
    toast(t('report.sent'));
  }
</script>

<FormDialog
  title={t('report.title', { name: labelledName(player) })}
  action={t('report.send')}
  run={send}
  {onclose}
>
  <RadioGroup label={t('report.reason')} options={REASONS} bind:value={reason} />
  <NoteField label={t('report.details')} required={reason === 'other'} bind:value={details} />
  <Switch label={t('report.block')} hint={t('block.text')} bind:checked={blocking} />
</FormDialog>
