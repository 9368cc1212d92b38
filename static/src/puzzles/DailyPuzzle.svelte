<!-- The home page's slot. The panel is no part of the first download, and may fail to arrive. -->
{#await import('./DailyPanel.svelte').catch(() => null) then loaded}
  {#if loaded}<loaded.default />{/if}
{/await}
