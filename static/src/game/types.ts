import type { Snippet } from 'svelte';
import type { components } from '../api/schema';

export type Snapshot = components['schemas']['Snapshot'];
export type RatedReason = Snapshot['rated_reason'];
export type RatingChange = NonNullable<Snapshot['rating_changes']>[number];

/** A dialog that the page opens over the table. */
export type Question = 'resign' | 'leave' | 'report';

/** What the page adds to the table from features that `game/` may not import. */
export interface Additions {
  /** What the game is part of, such as a tournament's round. It is always in sight. */
  occasion?: Snippet;
  /** A line on the result, under the rating. */
  resultLine?: Snippet;
  /** The result's main button, in place of Rematch. */
  nextStep?: Snippet;
  /** Goes on each player's plate, in a game with no clock. */
  timeLeft?: Snippet<[number]>;
  /** A notice for when the game has none of its own. */
  notice?: Snippet;
  /** A notice in place of the game's own. */
  urgentNotice?: Snippet;
  /** A button at the end of the prompt. */
  wayOn?: Snippet;
  /** Takes the chosen move, in place of sending it at once. */
  onmove?: (move: string) => Promise<void>;
  /** Controls in the side panel. It gets a way to close the drawer. */
  controls?: Snippet<[() => void]>;
}
