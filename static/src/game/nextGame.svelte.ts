import { navigate } from '../router.svelte';
import type { Snapshot } from './types';

/** Whoever sees the next game being made goes on to it. An old game's link stays on that game. */
export function goOnToNextGame(read: () => Snapshot | null): void {
  let awaited = false;
  $effect(() => {
    const game = read();
    const next = game?.rematch?.next_game_id;
    if (next && awaited) navigate(`/game/${next}`, { replace: true });
    // A series that deals at once must leave its result on show.
    else if (game && !next) awaited = !game.correspondence || game.series.over;
  });
}
