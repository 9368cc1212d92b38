<script lang="ts">
  import { GuestChoice } from '../account/guestChoice.svelte';
  import GuestGames from '../account/GuestGames.svelte';
  import MailedLink from '../account/MailedLink.svelte';
  import PasswordField from '../account/PasswordField.svelte';
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { site } from '../site.svelte';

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
  {#each site.providers as { id, name } (id)}
    <p class="soft small">{t('provider.unlink.text', { provider: name })}</p>
  {/each}
</MailedLink>
