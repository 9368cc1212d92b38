<script lang="ts">
  import type { Banner } from './banners.svelte';
  import Stopwatch from './Stopwatch.svelte';

  /** A banner's time takes the place of `{time}` in its title, or else follows it. */
  let { banner }: { banner: Banner } = $props();

  const [before, after = ''] = $derived(banner.title.split('{time}'));
</script>

{before}
{#if banner.time}<Stopwatch {...banner.time} />{/if}{after}
