<script lang="ts">
  import { t } from '../i18n';
  import { watchLobby } from '../lobby/feed.svelte';
  import { search } from '../lobby/play.svelte';
  import { route } from '../router.svelte';
  import CallCard from './CallCard.svelte';
  import CallPill from './CallPill.svelte';
  import { currentCalls, followCooldown } from './calls.svelte';
  import { listenForNews } from './news.svelte';
  import { listenForSummons } from './summons.svelte';

  const calls = $derived(currentCalls());

  listenForSummons();
  listenForNews();
  followCooldown();
  $effect(() => (search.active ? watchLobby() : undefined));
</script>

<aside
  class={['themed', { dock: !route.match.bare }]}
  aria-label={t('call.label')}
  aria-live="polite"
>
  {#if calls.length && route.match.bare}
    {#key route.path}<CallPill {calls} />{/key}
  {:else if calls.length}
    <ul class="rows">
      {#each calls as call (call.key)}<li><div class="grow"><CallCard {call} /></div></li>{/each}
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
