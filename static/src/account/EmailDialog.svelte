<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConfirmIdentity from './ConfirmIdentity.svelte';

  interface Props {
    removing: boolean;
    ondone: () => unknown;
    onclose: () => void;
  }

  let { removing, ondone, onclose }: Props = $props();

  let email = $state('');
  let password = $state('');

  const save = () =>
    http.post('/api/me/email', { body: { password, email: removing ? null : email } }).then(ondone);
</script>

<FormDialog
  title={t('settings.email')}
  text={t(removing ? 'settings.email.remove.text' : 'settings.email.text')}
  action={t(removing ? 'settings.email.remove' : 'settings.email.send')}
  variant={removing ? 'danger' : 'primary'}
  run={save}
  {onclose}
>
  <ConfirmIdentity dialog={removing ? 'noEmail' : 'email'} bind:password />
  {#if !removing}<Field
      label={t('settings.email.new')}
      type="email"
      name="email"
      autocomplete="email"
      required
      bind:value={email}
    />{/if}
</FormDialog>
