<!-- @component Asks a member for their password, or without one, to come back from a provider. -->
<script lang="ts">
  import { session } from '../session.svelte';
  import PasswordField from './PasswordField.svelte';
  import ProviderConfirmation from './ProviderConfirmation.svelte';

  /** `dialog` names the dialog that this stands in, for `reopened`. */
  let { password = $bindable(), dialog }: { password: string; dialog: string } = $props();
</script>

{#if session.me?.has_password}
  <PasswordField account={session.me.username} bind:value={password} />
{:else if session.me?.guest === false}
  <ProviderConfirmation {dialog} />
{/if}
