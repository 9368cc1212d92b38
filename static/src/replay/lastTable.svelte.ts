import { untrack } from 'svelte';
import { watchForAlerts } from '../game/alerts.svelte';
import { LiveGame } from '../game/live.svelte';
import { goOnToNextGame } from '../game/nextGame.svelte';
import { isLastTable } from '../game/seats.svelte';

/** A player who goes over their last game stays at its table, so that they can still play on. */
export function stayAtLastTable(gameId: string): LiveGame | null {
  if (!isLastTable(gameId)) return null;
  const live = new LiveGame(gameId);
  $effect(() => untrack(() => live.follow()));
  watchForAlerts(() => live.snapshot);
  goOnToNextGame(() => live.snapshot);
  return live;
}
