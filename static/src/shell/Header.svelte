<script lang="ts">
  import { t } from '../i18n';
  import { returningHere, route } from '../router.svelte';
  import { session } from '../session.svelte';
  import { site } from '../site.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Logo from '../ui/Logo.svelte';
  import { SECTIONS } from './links';
  import Menu from './Menu.svelte';

  const member = $derived(session.me?.guest === false ? session.me : null);
  const requests = $derived(session.me?.friend_requests ?? 0);
</script>

<header class="on-water">
  <a class="skip" href="#main">{t('nav.skip')}</a>
  <div class="bar">
    <a class="brand" href="/"><Logo /><span>{site.club.name}</span></a>
    <nav aria-label={t('nav.label')}>
      {#each SECTIONS as { href, label } (href)}
        <a {href} aria-current={route.path === href ? 'page' : undefined}>
          {t(label)}
          {#if href === '/friends' && requests}
            <span class="count" role="img" aria-label={t('nav.requests', { count: requests })}>
              {requests}
            </span>
          {/if}
        </a>
      {/each}
    </nav>
    <div class="account">
      {#if member}
        <a class="me" href="/player/{encodeURIComponent(member.username)}">
          <Avatar player={member} size={32} /><span>{member.username}</span>
        </a>
      {:else if session.ready}
        <Button variant="ghost" size="small" href={returningHere('/login')}>
          {t('auth.signIn')}
        </Button>
        <Button size="small" href={returningHere('/register')}>{t('auth.register')}</Button>
      {/if}
      <Menu {requests} />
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
    height: 4rem;
    margin-inline: auto;
    padding-inline: var(--gutter) calc(var(--gutter) - 0.65rem);
  }
  a,
  nav,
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
  nav a {
    gap: var(--space-1);
    padding-inline: var(--space-3);
    color: var(--text-soft);
  }
  nav a:hover,
  nav [aria-current] {
    color: var(--text);
  }
  nav [aria-current] {
    text-decoration: underline wavy var(--brass) 1.5px;
    text-underline-offset: 0.5em;
  }
  .count {
    min-width: 1.5em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: var(--bold);
    text-align: center;
  }
  .account {
    gap: var(--space-1);
    min-width: 0;
    margin-left: auto;
  }
  .me {
    gap: var(--space-2);
    min-width: 0;
    margin-left: var(--space-3);
    font-weight: var(--bold);
  }
  .me > span,
  .brand > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @media (width < 58rem) {
    nav {
      display: none;
    }
  }
  @media (width < 26rem) {
    .account {
      gap: 0;
    }
    .account > :global(.small) {
      padding-inline: 0.55em;
    }
  }
</style>
