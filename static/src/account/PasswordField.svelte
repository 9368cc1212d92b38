<script lang="ts">
  import { t } from '../i18n';
  import Field from '../ui/Field.svelte';

  interface Props {
    value: string;
    /** A password being chosen, rather than the present one. */
    fresh?: boolean;
    /** Tells a password manager which account the form is about. */
    account?: string;
  }

  let { value = $bindable(), fresh = false, account }: Props = $props();

  const name = $derived(fresh ? 'new-password' : 'current-password');
</script>

{#if account}<input name="username" autocomplete="username" value={account} readonly hidden />{/if}
<Field
  type="password"
  {name}
  autocomplete={name}
  required
  label={t(fresh ? 'settings.password.new' : 'settings.password.current')}
  hint={fresh ? t('auth.password.hint') : undefined}
  bind:value
/>
