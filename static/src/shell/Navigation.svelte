<script lang="ts">
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import { refreshNext } from '../tournaments/calendar/next.svelte';
  import Count from '../ui/Count.svelte';
  import Icon from '../ui/Icon.svelte';
  import { PLACES } from './links';

  const places = $derived(PLACES.filter(({ shown }) => shown?.() ?? true));

  void refreshNext();
</script>

<nav aria-label={t('nav.label')}>
  {#each places as { href, label, icon, paths, waiting } (href)}
    {const count = $derived(waiting?.count() ?? 0)}
    <a {href} aria-current={route.path === href ? 'page' : paths.test(route.path) || undefined}>
      <span class="icon"><Icon name={icon} size={22} /></span>
      <span class="label">{t(label)}</span>
      {#if waiting}<Count {count} label={t(waiting.label, { count })} />{/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
  }
  a {
    display: flex;
    align-items: center;
    min-height: var(--tap);
    color: var(--text-soft);
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover,
  [aria-current] {
    color: var(--text);
  }
  @media (width >= 58rem) {
    nav {
      flex-wrap: wrap;
    }
    a {
      gap: var(--space-1);
      padding-inline: var(--space-3);
    }
    .icon {
      display: none;
    }
    [aria-current] .label {
      text-decoration: underline wavy var(--brass) 1.5px;
      text-underline-offset: 0.5em;
    }
  }
  @media (width < 58rem) {
    :global(html:has(.site)) {
      --bottom-bar: calc(58px + env(safe-area-inset-bottom));
      scroll-padding-bottom: var(--bottom-bar);
    }
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 30;
      justify-content: center;
      height: var(--bottom-bar);
      padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
      border-top: 1px solid var(--table-line);
      background: var(--water);
    }
    a {
      position: relative;
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 3px;
      min-width: 0;
      max-width: 8rem;
      outline-offset: -3px;
    }
    .icon {
      display: flex;
      padding: 3px 16px;
      border-radius: 14px;
    }
    [aria-current] .icon {
      background: var(--water-light);
      color: var(--brass-text);
    }
    /* Five labels must fit side by side, whatever the browser's text size. */
    .label {
      max-width: 100%;
      overflow: hidden;
      font: 500 min(0.75rem, 3.1vw, 16px) / 1.25 var(--font-data);
      text-overflow: ellipsis;
    }
    a > :global(.count) {
      position: absolute;
      top: 3px;
      left: calc(50% + 6px);
      font-size: 11px;
    }
  }
</style>
