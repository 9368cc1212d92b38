import type { Reason } from '../game/reasons';
import { clamp } from '../table/layout/rect';
import type { Frame } from './types';

/** Another way in which the game might have gone from one position, and how much of it is shown. */
export class Line {
  shown = $state(1);
  /** It goes on by itself until it is stepped through by hand. */
  playing = $state(true);

  constructor(
    readonly ply: number,
    readonly frames: Frame[],
    /** What there is to say of its first move. */
    readonly reason: Reason | null | undefined,
    readonly better: boolean,
  ) {}

  get first() {
    return this.frames[0].event!;
  }

  step(moves: number): void {
    this.playing = false;
    this.shown = clamp(1, this.shown + moves, this.frames.length);
  }
}
