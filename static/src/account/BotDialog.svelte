<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { refresh, type Me } from '../session.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConfirmIdentity from './ConfirmIdentity.svelte';

  let { me, onclose }: { me: Me; onclose: () => void } = $props();

  let password = $state('');

  const convert = () => http.post('/api/me/bot', { body: { password } }).then(() => refresh());
</script>

<FormDialog
  title={t('bots.become.title', { name: me.username })}
  text={t('bots.become.text')}
  action={t('bots.become.confirm')}
  variant="danger"
  run={convert}
  {onclose}
>
  <ConfirmIdentity dialog="bot" bind:password />
</FormDialog>
