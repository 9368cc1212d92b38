<script lang="ts">
  import { GuestChoice } from '../account/guestChoice.svelte';
  import GuestGames from '../account/GuestGames.svelte';
  import MailedLink from '../account/MailedLink.svelte';
  import PasswordField from '../account/PasswordField.svelte';
  import { http } from '../api/http';

  let password = $state('');
  const guest = new GuestChoice();

  const send = (token: string) =>
    guest.signIn((guest_games) =>
      http.post('/api/auth/reset', { body: { token, password, guest_games } }),
    );
</script>

<MailedLink purpose="reset" {send}>
  <PasswordField fresh bind:value={password} />
  <GuestGames bind:bring={guest.bring} />
</MailedLink>
