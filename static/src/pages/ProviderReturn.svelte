<!-- @component Where a provider sends the browser back to. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { GuestChoice } from '../account/guestChoice.svelte';
  import GuestGames from '../account/GuestGames.svelte';
  import PoliciesNote from '../account/PoliciesNote.svelte';
  import { goToProvider } from '../account/providers';
  import UsernameField from '../account/UsernameField.svelte';
  import { ApiError, http } from '../api/http';
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import { navigate, nextPath, returningHere, route } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Form from '../ui/Form.svelte';
  import Notice from '../ui/Notice.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { Task } from '../ui/task.svelte';
  import { toast } from '../ui/toast.svelte';

  let { provider }: { provider: string } = $props();

  const { state: sent = '', code, error } = Object.fromEntries(route.query);
  const arriving = new Task();
  const guest = new GuestChoice();
  let verdict = $state.raw<Schemas['ProviderVerdict']>();
  let asking = $state<'name' | 'games'>();
  let username = $state('');

  const named = $derived({ provider: verdict?.provider_name ?? '' });
  const signingIn = $derived(verdict ? verdict.purpose === 'sign_in' : session.me?.guest !== false);
  const stopped = $derived(verdict?.status === 'declined' || verdict?.status === 'failed');
  const interrupted = $derived(
    arriving.error instanceof ApiError && ['offline', 'unavailable'].includes(arriving.error.code),
  );

  async function arrive(): Promise<void> {
    const body = { state: sent, code, error };
    [verdict] = await Promise.all([
      http.post('/api/auth/providers/{provider}/return', { path: { provider }, body }),
      refresh(),
    ]);
    // The header's links, and a reload, then lead on to the same place.
    const query = new URLSearchParams({ ...Object.fromEntries(route.query), next: verdict.next });
    navigate(`?${query}`, { replace: true });
    if (stopped) return;
    if (signingIn && verdict.status === 'unknown') {
      username = verdict.suggested_name ?? '';
      asking = 'name';
    } else if (signingIn && session.me?.guest) asking = 'games';
    else await finish();
  }

  async function finish(): Promise<void> {
    await guest.signIn((guest_games) =>
      http.post('/api/auth/providers/{provider}/finish', {
        path: { provider },
        body: { state: sent, username: asking === 'name' ? username : null, guest_games },
      }),
    );
    if (verdict?.purpose === 'link') toast(t('provider.link.done', named));
    await refresh();
    navigate(nextPath(), { replace: true });
  }

  onMount(() => void arriving.run(arrive));
</script>

{#if asking === 'name'}
  <CardPage
    title={t('provider.name.title')}
    lead={session.me?.guest
      ? t('auth.register.guest', { name: session.me.username })
      : t('provider.name.lead', named)}
  >
    <Form action={t('auth.create')} run={finish}>
      <UsernameField fresh bind:value={username} />
      <PoliciesNote />
    </Form>
    <p class="soft small">
      <a href="/login?next=%2Fsettings">{t('provider.name.member', named)}</a>
    </p>
  </CardPage>
{:else if asking === 'games'}
  <CardPage title={t('auth.login.title')} lead={t('provider.known', named)}>
    <Form action={t(guest.bring ? 'auth.signIn' : 'auth.signIn.without')} run={finish}>
      <GuestGames bind:bring={guest.bring} />
    </Form>
  </CardPage>
{:else if stopped || arriving.error}
  <CardPage title={t(`provider.stopped.${verdict?.purpose ?? 'unknown'}`)}>
    <Notice tone="bad">
      {arriving.message ||
        t(verdict?.status === 'declined' ? 'provider.declined' : 'provider.failed', named)}
    </Notice>
    {#if interrupted}
      <Form action={t('provider.again')} run={() => arriving.run(arrive)} />
    {:else if stopped && signingIn}
      <Form
        action={t('provider.again')}
        run={() => goToProvider(provider, 'sign_in', nextPath())}
      />
    {/if}
    <Button icon="back" href={signingIn ? returningHere('/login') : '/settings'}>
      {t(signingIn ? 'provider.back.signIn' : 'provider.back.settings')}
    </Button>
  </CardPage>
{:else}
  <CardPage title={t('provider.waiting')}><Spinner /></CardPage>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
