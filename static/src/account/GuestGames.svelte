<!-- @component Asks a guest who is signing in whether their games should come along. -->
<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import { Resource } from '../ui/resource.svelte';
  import Switch from '../ui/Switch.svelte';

  let { bring = $bindable() }: { bring: boolean } = $props();

  const isGuest = $derived(session.me?.guest);
  const account = new Resource(async () => (isGuest ? http.get('/api/me/account') : null));
</script>

{#if account.value && (account.value.games || !bring)}
  <Switch
    label={account.value.games
      ? t('auth.guestGames', { count: account.value.games, name: account.value.username })
      : t('auth.guestGames.entries', { name: account.value.username })}
    hint={t(bring ? 'auth.guestGames.on' : 'auth.guestGames.off')}
    bind:checked={bring}
  />
{/if}
