import { tick, untrack } from 'svelte';
import { http } from '../api/http';
import type { Reason } from '../game/reasons';
import { t } from '../i18n';
import { play } from '../sound';
import { Task } from '../ui/task.svelte';
import { toastError } from '../ui/toast.svelte';
import { Line } from './line.svelte';
import type { Playback } from './playback.svelte';
import { Retry } from './retry.svelte';
import type { Review } from './review.svelte';
import type { Analysis } from './types';
import { eventsFrom, viewFrom } from './visibility';

const STEP_MS = 1800;
/** Positions that are only passed on the way to another are not analysed. */
const SETTLE_MS = 250;

/** Going beyond what was played: other moves, their lines, and trying a mistake again. */
export class Study {
  /** The list of every move is open. */
  exploring = $state(false);
  /** A move in that list which is being pointed at. */
  pointed = $state<string | null>(null);
  line = $state.raw<Line | null>(null);
  retry = $state.raw<Retry | null>(null);

  readonly analysing = new Task();
  readonly varying = new Task(toastError);

  readonly #playback: Playback;
  readonly #review: Review;
  #analyses = $state.raw<Partial<Record<number, Analysis>>>({});

  #between = $state(false);

  readonly analysis = $derived.by(() => this.#analyses[this.#playback.ply]);
  /** The analysis of the position in which a move is being asked for. */
  readonly asked = $derived(this.retry?.asking ? this.analysis : undefined);
  readonly legal = $derived(this.#between ? [] : this.asked?.moves.map(({ move }) => move).sort());

  /** What is on the table: the game so far, and then any line. */
  readonly scene = $derived.by(() => {
    const { replay, ply, seat, ended } = this.#playback;
    const { line } = this;
    const frames = replay.frames.slice(0, ply + 1);
    if (line?.ply === ply) frames.push(...line.frames.slice(0, line.shown));
    const frame = frames[frames.length - 1];
    const toMove = ended && !line ? null : frame.to_move;
    return { view: viewFrom(frame, seat), events: eventsFrom(frames, seat), toMove };
  });

  constructor(playback: Playback, review: Review) {
    this.#playback = playback;
    this.#review = review;

    $effect(() => {
      const { ply } = playback;
      untrack(() => {
        this.pointed = this.analysing.error = null;
        if (this.line?.ply !== ply) this.line = null;
      });
    });

    $effect(() => {
      const { analysing } = this;
      if (!(this.exploring || this.retry) || this.analysis || playback.playing) return;
      if (analysing.busy || analysing.error) return;
      void playback.ply;
      const timer = setTimeout(() => this.analyse(), this.retry ? 0 : SETTLE_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      const { line } = this;
      if (!line?.playing || line.shown === line.frames.length) return;
      const timer = setTimeout(() => (line.shown += 1), STEP_MS);
      return () => clearTimeout(timer);
    });
  }

  analyse(): Promise<void> {
    const { ply } = this.#playback;
    return this.analysing.run(async () => {
      const request = { path: this.#path, body: { ply } };
      const analysis = await http.post('/api/games/{game_id}/analysis', request);
      this.#analyses = { ...this.#analyses, [ply]: analysis };
    });
  }

  showLine(move: string, reason: Reason | null | undefined, better = false): Promise<void> {
    const { ply } = this.#playback;
    this.#playback.go(ply);
    return this.varying.run(async () => {
      const request = { path: this.#path, body: { ply, move } };
      const { frames } = await http.post('/api/games/{game_id}/variation', request);
      if (ply === this.#playback.ply && !this.retry?.asking)
        this.line = new Line(ply, frames, reason, better);
    });
  }

  showBetterLine(): void {
    const mark = this.#review.current;
    if (this.retry) this.retry.revealed = true;
    if (mark) void this.showLine(mark.better, mark.purpose, true);
  }

  /** Starts at the mistake in view, if there is one, and goes round that player's others. */
  tryAgain(): void {
    const { current, route, marks } = this.#review;
    const first = current ?? route.find(({ seat }) => seat === this.#playback.near) ?? route[0];
    if (!first) return;
    const theirs = marks.filter(({ seat }) => seat === first.seat);
    const at = theirs.indexOf(first);
    this.exploring = false;
    this.#pose((this.retry = new Retry([...theirs.slice(at), ...theirs.slice(0, at)])));
  }

  async attempt(move: string): Promise<void> {
    const rated = this.analysis?.moves.find((each) => each.move === move);
    if (!rated || !this.retry) return;
    if (this.retry.judge(rated)) {
      play('turn');
      return this.showLine(move, rated.reason);
    }
    // The table puts a picked card back only when its question changes.
    this.#between = true;
    await tick();
    this.#between = false;
  }

  nextMistake(): void {
    const { retry } = this;
    if (!retry) return;
    if (retry.last) {
      this.leave();
      this.#review.say(t('retry.over', { found: retry.found, count: retry.marks.length }));
    } else {
      retry.next();
      this.#pose(retry);
    }
  }

  /** Back to the game as it was played. */
  leave(): void {
    this.retry = this.line = null;
  }

  get #path() {
    return { game_id: this.#playback.replay.game.game_id };
  }

  #pose({ mark }: Retry): void {
    this.line = null;
    this.#playback.seat = mark.seat;
    this.#review.show(mark);
  }
}
