<script lang="ts">
  import Versus from '../ui/Versus.svelte';
  import type { Snapshot } from './types';

  /** The two players' record for life, once the game in hand is counted if it is over. */
  let { game, brief = false }: { game: Snapshot; brief?: boolean } = $props();

  const near = $derived(game.seat ?? 0);
  const people = $derived(game.players.every(({ kind }) => kind === 'member' || kind === 'guest'));
</script>

{#if people}
  <Versus
    players={[game.players[near], game.players[1 - near]]}
    cue="{game.status === 'over'} {game.series.over}"
    link={!brief && game.status === 'over'}
    series={!brief}
  />
{/if}
