<script lang="ts">
  import type { LiveGame } from './live.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { canPlayOn, rematchStatus } from './rematch';
  import Rematch from './Rematch.svelte';
  import type { Snapshot } from './types';
  import { describeResult } from './wording';

  /** Keeps the rematch within reach of a player who is going over the game that just ended. */
  let { live, game }: { live: LiveGame; game: Snapshot } = $props();
</script>

{#if canPlayOn(game) && !game.rematch?.next_game_id}
  <NoticeBar icon="rematch" text={rematchStatus(game) || describeResult(game).title}>
    <Rematch {live} {game} />
  </NoticeBar>
{/if}
