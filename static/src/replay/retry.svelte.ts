import type { Mark, RatedMove } from './types';

/** Going through one player's mistakes again, each until a good move is found. */
export class Retry {
  index = $state(0);
  /** The last move tried in this position. */
  tried = $state.raw<RatedMove | null>(null);
  /** The answer has been asked for. */
  revealed = $state(false);
  found = 0;

  constructor(readonly marks: Mark[]) {}

  get mark(): Mark {
    return this.marks[this.index];
  }

  get asking(): boolean {
    return !this.revealed && !this.tried?.good;
  }

  get last(): boolean {
    return this.index === this.marks.length - 1;
  }

  /** A stored review may be older than the analysis, and has the last word on its own two moves. */
  judge(rated: RatedMove): boolean {
    const { played, better } = this.mark;
    const good = rated.move === better || (rated.good && rated.move !== played);
    this.tried = { ...rated, good, reason: good === rated.good ? rated.reason : NO_REASON };
    this.found += Number(good);
    return good;
  }

  next(): void {
    this.index += 1;
    this.tried = null;
    this.revealed = false;
  }
}

const NO_REASON = { key: '', params: {} };
