import { http } from '../api/http';
import { play } from '../sound';
import { Task } from '../ui/task.svelte';
import { toastError } from '../ui/toast.svelte';
import type { Puzzle, Step, Verdict } from './types';

/** Long enough for the cards of one move to land before the next. */
const REPLY_MS = 900;

/** One visit to a puzzle. The server judges each move, and says what the table shows next. */
export class Attempt {
  stage = $state<'asking' | 'moving' | 'wrong' | 'solved'>('asking');
  /** What the table shows so far. */
  steps = $state.raw<Step[]>([]);
  /** The last answer that kept the proof, to which a wrong move is taken back. */
  right = $state.raw<Verdict | null>(null);
  last = $state.raw<Verdict | null>(null);
  /** A first hint names the card, and a second the whole move. */
  hint = $state.raw<{ move: string; whole: boolean } | null>(null);
  /** A hint or a wrong move has ended the first attempt. */
  helped = $state(false);
  readonly hinting = new Task(toastError);

  #moves: string[] = [];
  #stopped = false;

  constructor(readonly puzzle: Puzzle) {}

  get view() {
    return this.steps.at(-1)?.view ?? this.puzzle.view;
  }

  get choice() {
    return this.stage === 'asking' ? (this.right?.choice ?? this.puzzle.choice) : null;
  }

  /** Whether the puzzle has a result, so that leaving it is no skip. */
  get settled(): boolean {
    const { result } = this.puzzle;
    return this.helped || this.stage === 'solved' || (result !== null && result !== 'skipped');
  }

  async move(move: string): Promise<void> {
    const moves = [...this.#moves, move];
    const answer = await http
      .post('/api/puzzles/{puzzle_id}/moves', this.#request(moves))
      .catch(toastError);
    if (!answer) return;
    this.stage = 'moving';
    this.hint = null;
    for (const [index, step] of answer.steps.slice(this.steps.length).entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
      if (this.#stopped) return;
      this.steps = [...this.steps, step];
    }
    this.last = answer;
    if (answer.verdict === 'wrong') {
      this.helped = true;
      this.stage = 'wrong';
      return;
    }
    [this.right, this.#moves] = [answer, moves];
    this.stage = answer.verdict === 'solved' ? 'solved' : 'asking';
    if (this.stage === 'solved') play('win');
  }

  takeBack(): void {
    this.steps = this.right?.steps ?? [];
    this.stage = 'asking';
  }

  askForHint(whole = false): Promise<void> {
    return this.hinting.run(async () => {
      const moves = this.#moves;
      const { move } =
        this.hint ?? (await http.post('/api/puzzles/{puzzle_id}/hint', this.#request(moves)));
      this.helped = true;
      if (this.stage !== 'asking' || moves !== this.#moves) return;
      this.hint = { move, whole: whole || !!this.hint || this.view.phase !== 'turn' };
    });
  }

  stop(): void {
    this.#stopped = true;
  }

  #request(moves: string[]) {
    return { path: { puzzle_id: this.puzzle.puzzle_id }, body: { moves } };
  }
}
