<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GuestChoice } from '../account/guestChoice.svelte';
  import GuestGames from '../account/GuestGames.svelte';
  import ProviderButtons from '../account/ProviderButtons.svelte';
  import UsernameField from '../account/UsernameField.svelte';
  import { ApiError, http } from '../api/http';
  import { t } from '../i18n';
  import { navigate, nextPath } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';

  /** A name and password for a new or an existing account. `children` stand above the button. */
  let { action, children }: { action: 'register' | 'login'; children?: Snippet } = $props();

  let username = $state('');
  let password = $state('');
  let form: HTMLFormElement;
  let revealed = $state(false);
  const sending = new Task();
  const guest = new GuestChoice();
  const fresh = $derived(action === 'register');
  const blamed = $derived(
    sending.error instanceof ApiError && /^(username|password)_/.exec(sending.error.code)?.[1],
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void sending.run(async () => {
      await guest.signIn((guest_games) =>
        http.post(`/api/auth/${action}`, { body: { username, password, guest_games } }),
      );
      await refresh();
    });
  }

  $effect(() => {
    if (blamed) form.querySelector<HTMLElement>(`[name=${blamed}]`)?.focus();
  });

  $effect(() => {
    if (session.me?.guest === false) navigate(nextPath(), { replace: true });
  });
</script>

<ProviderButtons />
<form class="stack" method="post" onsubmit={submit} bind:this={form}>
  <UsernameField
    {fresh}
    error={blamed === 'username' ? sending.message : undefined}
    bind:value={username}
  />
  <div class="password">
    <Field
      label={t('auth.password')}
      name="password"
      type={revealed ? 'text' : 'password'}
      autocomplete={fresh ? 'new-password' : 'current-password'}
      autocapitalize="none"
      spellcheck="false"
      required
      hint={fresh ? t('auth.password.hint') : undefined}
      error={blamed === 'password' ? sending.message : undefined}
      bind:value={password}
    />
    <Button variant="ghost" size="small" onclick={() => (revealed = !revealed)}>
      {t(revealed ? 'auth.hide' : 'auth.show')}
    </Button>
  </div>
  {#if sending.error && !blamed}<Notice tone="bad">{sending.message}</Notice>{/if}
  {@render children?.()}
  {#if !fresh}<GuestGames bind:bring={guest.bring} />{/if}
  <Button type="submit" variant="primary" wide busy={sending.busy}>
    {t(fresh ? 'auth.create' : guest.bring ? 'auth.signIn' : 'auth.signIn.without')}
  </Button>
</form>

<style>
  .password {
    position: relative;
  }
  .password :global(input[name]) {
    padding-right: 4.5rem;
  }
  .password :global(.button) {
    position: absolute;
    top: 1.75rem;
    right: 0;
  }
</style>
