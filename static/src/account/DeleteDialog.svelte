<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConfirmIdentity from './ConfirmIdentity.svelte';
  import { leave } from './redirect';

  let { me, onclose }: { me: Me; onclose: () => void } = $props();

  let password = $state('');

  const erase = () =>
    http
      .post('/api/me/delete', { body: { password } })
      .then(() => leave('/', 'settings.delete.done'));
</script>

<FormDialog
  title={t('settings.delete.title', { name: me.username })}
  text="{t('settings.delete.text')} {t('settings.delete.warning')}"
  action={t('settings.delete.confirm')}
  variant="danger"
  run={erase}
  {onclose}
>
  <ConfirmIdentity dialog="delete" bind:password />
</FormDialog>
