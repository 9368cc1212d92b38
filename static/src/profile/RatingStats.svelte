<script lang="ts">
  import type { Standing } from '../api/types';
  import { ratedStats } from './stats';
  import StatTiles from './StatTiles.svelte';

  /** A member's rated record at a glance. */
  let { standing }: { standing: Standing } = $props();
</script>

<StatTiles stats={ratedStats(standing)} />
