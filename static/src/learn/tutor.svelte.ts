import { errorText, http } from '../api/http';
import type { components } from '../api/schema';
import { t } from '../i18n';
import { play } from '../sound';
import { readStored, writeStored } from '../stored';
import { LESSONS } from './lessons';
import { positionOf } from './position';

type Practice = components['schemas']['PracticeState'];
type Stage = 'asking' | 'moving' | 'missed' | 'failed' | 'done';

const KEY = 'cuttle.lessons';
/** Long enough for the cards of one move to land before the coach makes the next. */
const REPLY_MS = 900;

/** Takes a learner through the lessons. Every move, the coach's too, is played by the engine. */
export class Tutor {
  table = $state.raw<Practice | null>(null);
  stage = $state<Stage>('moving');
  error = $state.raw<unknown>(null);
  index = $state(0);
  stepIndex = $state(0);
  readonly passed = $state(
    readStored(
      () => localStorage,
      KEY,
      Object.fromEntries(LESSONS.map(({ name }) => [name, false])),
    ),
  );

  #misses = $state(0);
  /** The moves that lead to the present step. */
  #moves: string[] = [];
  /** Counts the runs of moves, so that one that has been overtaken can stop. */
  #run = 0;

  readonly lesson = $derived(LESSONS[this.index]);
  readonly step = $derived(this.lesson.steps[this.stepIndex]);
  readonly last = $derived(this.index === LESSONS.length - 1);
  readonly legal = $derived(this.stage === 'asking' ? (this.table?.legal ?? []) : []);

  readonly suggestion = $derived(
    this.step.puzzle && !this.#misses
      ? undefined
      : this.step.right.find((move) => this.legal.includes(move)),
  );

  readonly words = $derived.by(() => {
    if (this.stage === 'failed') return errorText(this.error);
    if (this.stage === 'done') return t(`learn.${this.lesson.name}.done`);
    if (this.stage !== 'missed') return t(this.step.say);
    return t(this.step.miss ?? (this.step.puzzle ? 'learn.miss.puzzle' : 'learn.miss'));
  });

  /** Opens the lesson of this name, or else the first that has not been passed. */
  begin(name: string | null): void {
    const named = LESSONS.findIndex((lesson) => lesson.name === name?.toLowerCase());
    const due = LESSONS.findIndex((lesson) => !this.passed[lesson.name]);
    void this.open(named < 0 ? Math.max(due, 0) : named);
  }

  async open(index: number): Promise<void> {
    this.index = index;
    this.stepIndex = this.#misses = 0;
    const { opening } = this.lesson;
    this.#moves = opening ? [opening] : [];
    if (await this.#show([], this.#moves)) this.stage = 'asking';
  }

  /** Puts the table back as it was when the coach last asked for a move. */
  async retry(): Promise<void> {
    if (await this.#show(this.#moves, [])) this.stage = 'asking';
  }

  async move(move: string): Promise<void> {
    const { right, replies = [] } = this.step;
    const made = [...this.#moves, move];
    if (!right.includes(move)) {
      // The coach lets a stray one-off stand, so that the learner sees what it does.
      if (!(await this.#show(made, move.startsWith('oneoff') ? ['resolve'] : []))) return;
      this.#misses += 1;
      this.stage = 'missed';
    } else if (await this.#show(made, replies)) {
      this.#moves = [...made, ...replies];
      this.#advance();
    }
  }

  stop(): void {
    this.#run += 1;
  }

  #advance(): void {
    this.#misses = 0;
    if (this.stepIndex + 1 < this.lesson.steps.length) {
      this.stepIndex += 1;
      this.stage = 'asking';
      return;
    }
    this.stage = 'done';
    this.passed[this.lesson.name] = true;
    writeStored(() => localStorage, KEY, this.passed);
    play(this.last ? 'win' : 'turn');
  }

  /** Shows the table after `moves`, then after each reply. False if it did not get to the end. */
  async #show(moves: string[], replies: string[]): Promise<boolean> {
    const run = ++this.#run;
    const position = positionOf(this.lesson);
    this.stage = 'moving';
    try {
      for (let count = 0; count <= replies.length; count++) {
        const [table] = await Promise.all([
          http.post('/api/practice', {
            body: {
              position,
              moves: [...moves, ...replies.slice(0, count)],
            },
          }),
          count && new Promise((resolve) => setTimeout(resolve, REPLY_MS)),
        ]);
        if (run !== this.#run) return false;
        this.table = table;
      }
      return true;
    } catch (error) {
      if (run !== this.#run) return false;
      this.error = error;
      this.stage = 'failed';
      return false;
    }
  }
}
