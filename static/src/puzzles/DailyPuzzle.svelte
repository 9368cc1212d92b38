<script lang="ts">
  /** The home page's slot. The panel is no part of the first download, and may fail to arrive. */
  const loading = import('./DailyPanel.svelte').catch(() => null);
</script>

{#await loading then loaded}
  {#if loaded}<loaded.default />{/if}
{/await}
