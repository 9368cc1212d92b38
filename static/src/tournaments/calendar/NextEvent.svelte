<script lang="ts">
  import { session } from '../../session.svelte';
  import { next, refreshNext } from './next.svelte';

  /** The home page's slot. A club with no event downloads nothing more for it. */
  const REFRESH_MS = 60_000;

  const any = $derived(!!next.event || !!session.me?.tournaments.length);

  $effect(() => {
    void refreshNext();
    const timer = setInterval(() => document.hidden || refreshNext(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if any}
  {#await import('./NextEventPanel.svelte').catch(() => null) then loaded}
    {#if loaded}<loaded.default event={next.event} />{/if}
  {/await}
{/if}
