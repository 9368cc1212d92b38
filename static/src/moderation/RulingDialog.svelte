<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import NoteField from '../ui/NoteField.svelte';
  import { toast } from '../ui/toast.svelte';
  import type { Measure } from './types';

  interface Props {
    name: string;
    measure: Measure;
    /** Hears the player's name afterwards. */
    ondone: (name: string) => unknown;
    onclose: () => void;
  }

  let { name, measure, ondone, onclose }: Props = $props();

  const MAX_DAYS = 36500;

  let note = $state('');
  let days = $state('7');
  let newName = $state('');

  async function rule(): Promise<void> {
    const { username } = await http.post('/api/moderation/players/{username}/actions', {
      path: { username: name },
      body: { action: measure, note, days: Number(days), new_name: newName.trim() || null },
    });
    toast(t('mod.done'));
    await ondone(username);
  }
</script>

<FormDialog
  title="{t(`mod.${measure}`)}: {name}"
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
