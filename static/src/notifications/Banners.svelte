<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n';
  import { watchLobby } from '../lobby/feed.svelte';
  import { search } from '../lobby/play.svelte';
  import { route } from '../router.svelte';
  import { session } from '../session.svelte';
  import { settle, SETTLE_MS } from '../ui/settle';
  import { listenForAlerts } from './alerts.svelte';
  import BannerCard from './BannerCard.svelte';
  import BannerPill from './BannerPill.svelte';
  import { currentBanners, followCooldown } from './banners.svelte';
  import { followSuspension } from './suspension.svelte';

  let inbox = $state.raw<typeof import('./inbox.svelte')>();
  let height = $state(0);
  let recentHeight = $state(0);

  const banners = $derived([...currentBanners(), ...(inbox?.inboxBanners() ?? [])]);
  /** Any change to this moves a button, or changes what it does. */
  const meaning = $derived(
    banners.map(({ key, actions }) => [key, ...actions.map(({ label }) => label)]).join(),
  );

  $effect(() => {
    if (inbox) untrack(inbox.followInbox);
    else if (session.me?.unread_notifications)
      import('./inbox.svelte').then(
        (loaded) => (inbox = loaded),
        () => {},
      ); // See shell/reload.ts.
  });

  // A tap on its way to a banner that has just gone must not reach the page beneath.
  $effect(() => {
    const now = height;
    const timer = setTimeout(() => (recentHeight = now), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  listenForAlerts(() => banners);
  followSuspension();
  followCooldown();
  $effect(() => (search.active ? watchLobby() : undefined));
</script>

<aside
  class={['themed', { dock: !route.match.bare }]}
  aria-label={t('banner.label')}
  aria-live="polite"
  bind:clientHeight={height}
>
  {#if recentHeight > height && !route.match.bare}<div
      class="vacated"
      style:height="{recentHeight}px"
    ></div>{/if}
  {#if banners.length && route.match.bare}
    {#key route.path}<BannerPill {banners} {meaning} />{/key}
  {:else if banners.length}
    <ul class="rows">
      {#each banners as banner (banner.key)}
        <li {@attach settle(meaning)}>
          <div class="grow"><BannerCard {banner} /></div>
        </li>
      {/each}
    </ul>
  {/if}
</aside>

<style>
  /* Sticky, not fixed: at the end of the page it takes room of its own and covers nothing. */
  .dock {
    position: sticky;
    bottom: var(--bottom-bar);
    z-index: 20;
    padding-inline: var(--space-2);
    pointer-events: none;
  }
  .vacated {
    position: absolute;
    inset: auto 0 0;
    z-index: -1;
    pointer-events: auto;
  }
  ul {
    max-width: calc(var(--page-width) - 3rem);
    max-height: 45dvh;
    margin: 0 auto max(clamp(0.5rem, 2vw, 1rem), env(safe-area-inset-bottom));
    padding-inline: clamp(0.75rem, 2vw, 1rem);
    overflow-y: auto;
    border: 1px solid var(--brass);
    border-radius: var(--radius-lg);
    background: light-dark(var(--surface), #143f49);
    box-shadow: var(--shadow-lg);
    pointer-events: auto;
    animation: rise 250ms var(--ease);
  }
  :global(html:has(.dock li)) {
    scroll-padding-bottom: calc(13rem + var(--bottom-bar));
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
