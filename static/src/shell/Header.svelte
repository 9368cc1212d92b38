<script lang="ts">
  import { t } from '../i18n';
  import Bell from '../notifications/Bell.svelte';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import { site } from '../site.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import BotLabel from '../ui/BotLabel.svelte';
  import Button from '../ui/Button.svelte';
  import Logo from '../ui/Logo.svelte';
  import Menu from './Menu.svelte';
  import Navigation from './Navigation.svelte';

  const member = $derived(session.me?.guest === false ? session.me : null);
</script>

<header class="on-water">
  <a class="skip" href="#main">{t('nav.skip')}</a>
  <div class="bar">
    <a class="brand" href="/">
      <Logo /><span class={{ long: site.club.name.length > 14 }} translate="no">
        {site.club.name}
      </span>
    </a>
    <Navigation />
    <div class="account">
      {#if session.me}<Bell count={session.me.unread_notifications} />{/if}
      {#if member}
        <a
          class="me"
          aria-label={member.bot ? `${member.username} ${t('player.bot')}` : member.username}
          href="/player/{encodeURIComponent(member.username)}"
        >
          <Avatar player={member} size={32} /><span class="name" translate="no">
            {member.username}
          </span>
          {#if member.bot}<span class="label"><BotLabel /></span>{/if}
        </a>
      {:else if session.ready}
        <Button
          class={['sign-in', { guest: session.me }]}
          variant="ghost"
          size="small"
          href={returningHere('/login')}
        >
          {t('auth.signIn')}
        </Button>
        <Button class="register" size="small" href={returningHere('/register')}>
          {t('auth.register')}
        </Button>
      {/if}
      <Menu />
    </div>
  </div>
</header>

<style>
  header {
    background: var(--water);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: clamp(0px, 3vw - 12px, 2rem);
    max-width: var(--page-width);
    min-height: 4rem;
    margin-inline: auto;
    padding-inline: min(var(--gutter), 4vw) max(0px, min(var(--gutter), 4vw) - 10px);
  }
  a,
  .account {
    display: flex;
    align-items: center;
  }
  a {
    min-height: var(--tap);
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }
  .skip {
    position: absolute;
    z-index: 10;
    margin: 0.6rem;
    padding-inline: var(--space-4);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
  }
  .skip:not(:focus) {
    translate: 0 -5rem;
  }
  .brand {
    gap: 0.3em;
    min-width: 0;
    margin-left: -4px;
    font-size: clamp(1.05rem, 4.6vw, 1.45rem);
    font-weight: var(--bold);
    letter-spacing: -0.02em;
  }
  .account {
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    max-width: calc(100% - var(--tap));
    gap: var(--space-1);
    margin-left: auto;
  }
  .me {
    gap: var(--space-2);
    justify-content: center;
    min-width: var(--tap);
    max-width: min(12rem, 18vw);
    margin-left: var(--space-2);
    font-weight: var(--bold);
  }
  .name,
  .brand > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @media (width < 40rem) {
    /* A long club's name takes two small lines, where one would lose most of it. */
    .long {
      display: -webkit-box;
      font-size: var(--text-sm);
      line-height: 1.15;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .name,
    .label {
      display: none;
    }
    .me {
      margin: 0;
    }
    .account {
      gap: 0;
    }
    .account > :global(.small) {
      padding-inline: 0.55em;
    }
  }
  /* With large text or a narrow screen these give way, and are found in the menu. */
  @media (width < 27rem) {
    .account > :global(.guest),
    .account > :global(.register:not(:lang(en))) {
      display: none;
    }
  }
  @media (width < 22rem) {
    .account > :global(.register) {
      display: none;
    }
  }
  @media (width < 17rem) {
    .account > :global(.sign-in) {
      display: none;
    }
  }
</style>
