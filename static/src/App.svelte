<script lang="ts">
  import { route } from './router.svelte';
  import { loadPage } from './routes';
  import Toasts from './ui/Toasts.svelte';
</script>

{#key route.path}
  {#await loadPage(route.match.page) then Page}
    {#if route.match.bare}<Page {...route.match.params} />{:else}<main>
        <Page {...route.match.params} />
      </main>{/if}
  {/await}
{/key}
<Toasts />
