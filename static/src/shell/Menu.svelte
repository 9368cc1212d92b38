<script lang="ts">
  import { t } from '../i18n';
  import { navigate, returningHere } from '../router.svelte';
  import { session, signOut } from '../session.svelte';
  import { site } from '../site.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Preferences from '../ui/Preferences.svelte';
  import { toastError } from '../ui/toast.svelte';
  import type { SiteLink } from './links';

  let open = $state(false);
  const close = () => (open = false);

  function leave(): void {
    close();
    signOut().then(() => navigate('/'), toastError);
  }
</script>

{#snippet item({ href, label, icon }: SiteLink)}
  <a {href} onclick={close}>
    <Icon name={icon} />{t(label)}
  </a>
{/snippet}

<Button
  variant="ghost"
  icon="menu"
  label={t('menu.open')}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
/>

{#if open}
  <Dialog drawer title={session.me ? labelledName(session.me) : site.club.name} onclose={close}>
    <div class="links">
      {#if session.me?.guest !== false}
        {@render item({ href: returningHere('/login'), label: 'auth.signIn', icon: 'user' })}
        {@render item({
          href: returningHere('/register'),
          label: 'auth.register',
          icon: 'userPlus',
        })}
      {/if}
      {@render item({ href: '/tournaments', label: 'events.title', icon: 'swords' })}
      {#if session.me}
        {@render item({
          href: `/player/${encodeURIComponent(session.me.username)}`,
          label: 'nav.profile',
          icon: 'user',
        })}
        {@render item({ href: '/settings', label: 'nav.settings', icon: 'settings' })}
        {#if session.me.organiser}
          {@render item({ href: '/club', label: 'club.settings', icon: 'home' })}
        {/if}
        {#if session.me.moderator}
          {@render item({ href: '/moderation', label: 'nav.moderation', icon: 'shield' })}
        {/if}
        {#if !session.me.guest}
          <button onclick={leave}><Icon name="leave" />{t('auth.signOut')}</button>
        {/if}
      {/if}
    </div>
    <h3 class="eyebrow">{t('preferences.title')}</h3>
    <Preferences />
  </Dialog>
{/if}

<style>
  .links {
    display: grid;
    margin-inline: calc(-1 * var(--space-2));
  }
  a,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    color: inherit;
    text-decoration: none;
  }
  :is(a, button):hover {
    background: var(--surface-hover);
  }
  h3 {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
