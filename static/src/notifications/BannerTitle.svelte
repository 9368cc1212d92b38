<script lang="ts">
  import type { Banner } from './banners.svelte';
  import Stopwatch from './Stopwatch.svelte';

  /** A banner's time takes the place of `{time}` in its title, or else follows it. */
  let { banner }: { banner: Banner } = $props();

  const [before, after = ''] = $derived(
    banner.title.includes('{time}') ? banner.title.split('{time}') : [`${banner.title} `],
  );
</script>

{before}{#if banner.time}<Stopwatch {...banner.time} />{/if}{after}
