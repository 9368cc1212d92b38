<script lang="ts">
  import { followAccountLanguage } from './language.svelte';
  import Banners from './notifications/Banners.svelte';
  import { followSession } from './push/follow.svelte';
  import { route } from './router.svelte';
  import Footer from './shell/Footer.svelte';
  import Header from './shell/Header.svelte';
  import Outlet from './shell/Outlet.svelte';
  import { settlePage } from './ui/settlePage';
  import Toasts from './ui/Toasts.svelte';

  const first = route.match;

  followSession();
  followAccountLanguage();
</script>

{#snippet page()}
  {#key route.path}<Outlet moved={route.match !== first} />{/key}
{/snippet}

<div class={{ site: !route.match.bare }}>
  {#if route.match.bare}
    {@render page()}
  {:else}
    <Header />
    <main id="main" tabindex="-1" {@attach settlePage}>{@render page()}</main>
    <Footer />
  {/if}
  <Banners />
</div>
<Toasts />

<style>
  .site,
  main {
    display: flex;
    flex-direction: column;
  }
  .site {
    min-height: 100dvh;
    padding-bottom: var(--bottom-bar);
    background: var(--water-deep);
  }
  main {
    flex: 1;
    background: var(--bg);
  }
  /* In large text, a table that widened the whole page would push the bottom bar off a phone. */
  @media (width < 19rem) {
    main {
      position: relative;
      overflow-x: auto;
    }
  }
</style>
