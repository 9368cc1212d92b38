<script lang="ts">
  import MailedLink from '../account/MailedLink.svelte';
  import PasswordField from '../account/PasswordField.svelte';

  let password = $state('');
</script>

<MailedLink purpose="reset" body={{ password }}>
  <PasswordField fresh bind:value={password} />
</MailedLink>
