<script lang="ts">
  import { http } from '../api/http';
  import type { Profile } from '../api/types';
  import { t } from '../i18n';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import NoteField from '../ui/NoteField.svelte';
  import { refOf } from '../ui/playerRef';
  import { toast } from '../ui/toast.svelte';
  import { shownName } from '../ui/names';
  import type { Measure } from './types';

  interface Props {
    player: Profile;
    measure: Measure;
    ondone: () => unknown;
    onclose: () => void;
  }

  let { player, measure, ondone, onclose }: Props = $props();

  const MAX_DAYS = 36500;

  let note = $state('');
  let days = $state('7');
  let newName = $state('');

  async function rule(): Promise<void> {
    await http.post('/api/moderation/players/{username}/actions', {
      path: { username: refOf(player) },
      body: { action: measure, note, days: Number(days), new_name: newName.trim() || null },
    });
    toast(t('mod.done'));
    await ondone();
  }
</script>

<FormDialog
  title={t(`mod.${measure}.title`, { name: shownName(player.username, player.bot) })}
  text={t(`mod.${measure}.text`)}
  action={t(`mod.${measure}`)}
  run={rule}
  {onclose}
>
  {#if measure === 'suspend'}
    <Field label={t('mod.days')} type="number" min="1" max={MAX_DAYS} required bind:value={days} />
  {:else if measure === 'rename'}
    <Field
      label={t('mod.newName')}
      hint={t('mod.newName.hint')}
      autocomplete="off"
      autocapitalize="none"
      bind:value={newName}
    />
  {/if}
  <NoteField label={t('mod.note')} required bind:value={note} />
</FormDialog>
