<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reloadForNewFiles } from './reload';

  /** Stands in for a page whose files did not come, and keeps trying to get them. */
  let { waiting, failed }: { waiting: Snippet; failed: Snippet } = $props();

  const RETRY_MS = 2000;

  $effect(() => {
    const timer = setInterval(reloadForNewFiles, RETRY_MS);
    return () => clearInterval(timer);
  });
</script>

{#await reloadForNewFiles()}
  {@render waiting()}
{:then reloading}
  {@render (reloading ? waiting : failed)()}
{/await}
