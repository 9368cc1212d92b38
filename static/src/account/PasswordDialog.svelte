<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import FormDialog from '../ui/FormDialog.svelte';
  import { toast } from '../ui/toast.svelte';
  import PasswordField from './PasswordField.svelte';

  interface Props {
    account: string;
    ondone: () => unknown;
    onclose: () => void;
  }

  let { account, ondone, onclose }: Props = $props();

  let password = $state('');
  let chosen = $state('');

  async function change(): Promise<void> {
    await http.post('/api/me/password', { body: { password, new_password: chosen } });
    toast(t('settings.password.done'));
    await ondone();
  }
</script>

<FormDialog
  title={t('settings.password.change')}
  text={t('settings.password.text')}
  action={t('settings.password.change')}
  run={change}
  {onclose}
>
  <PasswordField {account} bind:value={password} />
  <PasswordField fresh bind:value={chosen} />
</FormDialog>
