import type { Snippet } from 'svelte';
import type { GameEvent, Refusals, Rules, Seat, TablePlayer, View } from './types';

export interface TableProps {
  /** The page's heading, for screen readers. */
  title: string;
  view: View;
  rules: Rules;
  players: TablePlayer[];
  /** The seat that is called "you", or null for an onlooker. */
  seat: Seat | null;
  /** The seat at the bottom of the screen. */
  near?: Seat;
  toMove: Seat | null;
  legal?: string[];
  refusals?: Refusals;
  /** Every move so far. Those added since the last view are animated and announced. */
  events?: GameEvent[];
  /** Until its promise settles, no second move is sent. */
  onmove?: (move: string) => unknown;
  /** A move to light up. */
  suggestion?: string | null;
  /** Words that take the place of the prompt's second line, and are announced. */
  remark?: string;
  autoDecline?: boolean;
  /** False gives the prompt's room to the banner. */
  prompting?: boolean;
  /** A few words that are always in sight. It is told whether it has only one line. */
  meta?: Snippet<[boolean]>;
  /** What must not be missed. It stands above the banner, or in the menu while that is open. */
  notices?: Snippet;
  /** The menu closes whenever this changes. */
  closeMenuOn?: unknown;
  /** Gets a zone of its own, as tall as it needs; the cards make room. */
  banner?: Snippet;
  /** The top of the side panel, which is a drawer on a small screen. It gets a way to close that. */
  panel?: Snippet<[() => void]>;
  /** Takes the place of the side panel's log. It gets a way to close the drawer. */
  log?: Snippet<[() => void]>;
  /** Rows of a key and what it does, for the sheet of shortcuts, in place of the keys that make moves. */
  keys?: string[][];
  /** Goes on each player's plate. */
  clock?: Snippet<[Seat]>;
  /** Goes at the end of the prompt, except while that lists a card's uses. */
  actions?: Snippet;
}
