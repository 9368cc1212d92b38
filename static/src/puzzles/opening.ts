import { http } from '../api/http';
import { navigate } from '../router.svelte';
import type { Puzzle, Theme } from './types';

const TRIES = 3;

/** Just fetched by `openNext`, for the page that it leads to. */
let handedOver: Puzzle | undefined;

/** Go to the next puzzle's own address, so that a reload keeps it. */
export async function openNext(theme?: Theme, leaving?: string): Promise<void> {
  const from = location.href;
  let next: Puzzle;
  let tries = 0;
  // A random one can be the one just played.
  do next = await http.get('/api/puzzles/next', { query: { theme } });
  while (next.puzzle_id === leaving && ++tries < TRIES);
  if (location.href !== from) return;
  handedOver = next;
  navigate(`/puzzles/${next.puzzle_id}${theme ? `?theme=${theme}` : ''}`, { replace: !leaving });
}

export async function loadPuzzle(id: string): Promise<Puzzle> {
  const ready = handedOver;
  handedOver = undefined;
  if (ready?.puzzle_id === id) return ready;
  return http.get('/api/puzzles/{puzzle_id}', { path: { puzzle_id: id } });
}
