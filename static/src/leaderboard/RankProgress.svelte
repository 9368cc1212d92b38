<script lang="ts">
  import type { Standing } from '../api/types';

  /** How far a player has come towards a rank. The words beside it say the same. */
  let { standing }: { standing: Standing } = $props();

  const { rated_games: played, games_needed: needed } = $derived(standing);
</script>

<span class="track"><span style:width="{(100 * played) / (played + needed)}%"></span></span>

<style>
  span {
    display: block;
    height: 5px;
  }
  .track {
    width: 4.6rem;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--link) 25%, transparent);
  }
  .track span {
    background: var(--link);
  }
</style>
