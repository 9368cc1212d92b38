<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { refresh, session } from '../session.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { toast } from '../ui/toast.svelte';
  import ConfirmIdentity from './ConfirmIdentity.svelte';
  import PasswordField from './PasswordField.svelte';

  interface Props {
    /** The member has no password yet. */
    first: boolean;
    ondone: () => unknown;
    onclose: () => void;
  }

  let { first, ondone, onclose }: Props = $props();

  let password = $state('');
  let chosen = $state('');
  const action = $derived(t(first ? 'settings.password.set' : 'settings.password.change'));

  async function change(): Promise<void> {
    const done = t(first ? 'settings.password.set.done' : 'settings.password.done');
    await http.post('/api/me/password', { body: { password, new_password: chosen } });
    toast(done);
    await Promise.all([refresh(), ondone()]);
  }
</script>

<FormDialog
  title={action}
  text={t(first ? 'settings.password.set.text' : 'settings.password.text')}
  {action}
  run={change}
  {onclose}
>
  <ConfirmIdentity dialog="password" bind:password />
  <PasswordField fresh account={first ? session.me?.username : undefined} bind:value={chosen} />
</FormDialog>
