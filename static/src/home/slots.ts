import type { Component } from 'svelte';
import CorrespondencePanel from '../correspondence/CorrespondencePanel.svelte';
import DailyPuzzle from '../puzzles/DailyPuzzle.svelte';
import NextEvent from '../tournaments/calendar/NextEvent.svelte';

type Slot = 'correspondence' | 'tournament' | 'puzzle';

/**
 * Where other features stand on a player's home page, always below the three main uses. Each
 * fetches its own data, and renders one `LobbyPanel` or nothing at all, which then takes no room.
 */
export const SLOTS: Partial<Record<Slot, Component>> = {
  correspondence: CorrespondencePanel,
  tournament: NextEvent,
  puzzle: DailyPuzzle,
};
