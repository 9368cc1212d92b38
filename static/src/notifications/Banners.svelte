<script lang="ts">
  import { t } from '../i18n';
  import { watchLobby } from '../lobby/feed.svelte';
  import { search } from '../lobby/play.svelte';
  import { route } from '../router.svelte';
  import { listenForAlerts } from './alerts.svelte';
  import BannerCard from './BannerCard.svelte';
  import BannerPill from './BannerPill.svelte';
  import { currentBanners, followCooldown } from './banners.svelte';
  import { listenForInbox } from './inbox.svelte';

  const banners = $derived(currentBanners());

  listenForAlerts();
  listenForInbox();
  followCooldown();
  $effect(() => (search.active ? watchLobby() : undefined));
</script>

<aside
  class={['themed', { dock: !route.match.bare }]}
  aria-label={t('banner.label')}
  aria-live="polite"
>
  {#if banners.length && route.match.bare}
    {#key route.path}<BannerPill {banners} />{/key}
  {:else if banners.length}
    <ul class="rows">
      {#each banners as banner (banner.key)}<li>
          <div class="grow"><BannerCard {banner} /></div>
        </li>{/each}
    </ul>
  {/if}
</aside>

<style>
  /* Sticky, not fixed: at the end of the page it takes room of its own and covers nothing. */
  .dock {
    position: sticky;
    bottom: 0;
    z-index: 20;
    padding-inline: var(--space-2);
    pointer-events: none;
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
    scroll-padding-bottom: 13rem;
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
