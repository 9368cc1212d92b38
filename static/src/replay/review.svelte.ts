import { untrack } from 'svelte';
import { ApiError, errorText, http } from '../api/http';
import { t } from '../i18n';
import { route } from '../router.svelte';
import { clamp } from '../table/layout/rect';
import type { Playback } from './playback.svelte';
import type { Mark, PlayerSummary, ReviewStatus } from './types';

const POLL_MS = 500;
/** A roomful of players share one address's limits, so those far back in line ask less often. */
const SLOWEST_POLL_MS = 5000;

/** A game's review: asking for it, waiting for it, and going to the decisions that it marks. */
export class Review {
  status = $state<ReviewStatus['status']>('none');
  progress = $state(0);
  placeInLine = $state<number | null>(null);
  /** Seat 0's chance of winning after each number of moves. */
  chances = $state.raw<number[] | null>(null);
  marks = $state.raw<Mark[]>([]);
  players = $state.raw<PlayerSummary[] | null>(null);

  readonly #playback: Playback;
  #said = $state.raw<{ text: string; bad: boolean; ply: number } | null>(null);
  #timer?: ReturnType<typeof setTimeout>;
  /** Counts the requests, so that an answer that has been overtaken is dropped. */
  #request = 0;
  /** Where the replay stood when the review was asked for. */
  #askedAt: number | null = null;

  /** What came of asking. It stands until the replay moves on. */
  readonly message = $derived.by(() =>
    this.#said?.ply === this.#playback.ply ? this.#said : null,
  );

  /** The mark on the decision now at hand. The other seat's would name cards that are out of sight. */
  readonly current = $derived.by(() => {
    const { ply, seat } = this.#playback;
    return this.marks.find((mark) => mark.ply === ply && mark.seat === (seat ?? mark.seat));
  });

  /** The marks to go through: those of the seat in view, if it has any. */
  readonly route = $derived.by(() => {
    const own = this.marks.filter(({ seat }) => seat === this.#playback.seat);
    return own.length ? own : this.marks;
  });

  constructor(playback: Playback) {
    this.#playback = playback;

    // The result's Review button leads here with `?review`.
    const wanted = route.query.has('review');
    if (wanted) this.#await();

    $effect(() => {
      void untrack(() => this.#fetch(wanted ? 'post' : 'get'));
      return () => {
        this.#request += 1;
        clearTimeout(this.#timer);
      };
    });

    $effect(() => {
      if (!this.message) this.#said = null;
    });
  }

  /** Also replaces a review that was stored without reasons and summaries. */
  ask(): void {
    this.#await();
    void this.#fetch('post');
  }

  /** Asks for the review or, once it is there, goes to its next mark. */
  proceed(): void {
    if (this.status === 'none') this.ask();
    else if (this.status === 'done') {
      const next = this.route.find(({ ply }) => ply > this.#playback.ply) ?? this.route[0];
      if (next) this.show(next);
      else this.say(t('review.ready.clean'));
    }
  }

  show({ ply, seat }: Mark): void {
    this.#said = null;
    this.#playback.go(ply);
    if (this.#playback.seat !== null) this.#playback.seat = seat;
  }

  say(text: string, bad = false): void {
    this.#said = { text, bad, ply: this.#playback.ply };
  }

  #await(): void {
    this.status = 'running';
    this.#said = null;
    this.#askedAt = this.#playback.ply;
  }

  async #fetch(method: 'get' | 'post'): Promise<void> {
    const request = ++this.#request;
    const awaited = this.status === 'running';
    const askAgain = (ms: number) => (this.#timer = setTimeout(() => this.#fetch('get'), ms));
    try {
      const path = { game_id: this.#playback.replay.game.game_id };
      const route = '/api/games/{game_id}/review';
      const { status, progress, review, place_in_line } = await (method === 'get'
        ? http.get(route, { path })
        : http.post(route, { path, query: { renew: true } }));
      if (request !== this.#request) return;
      this.status = status;
      this.progress = progress;
      this.placeInLine = place_in_line ?? null;
      this.chances = review?.chances ?? null;
      this.marks = review?.marks ?? [];
      this.players = review?.players ?? null;
      if (status === 'running')
        askAgain(clamp(POLL_MS, POLL_MS * (place_in_line ?? 0), SLOWEST_POLL_MS));
      else if (review && awaited) this.#open();
    } catch (error) {
      if (request !== this.#request) return;
      // The review keeps its place whatever becomes of one look at it.
      const gone = error instanceof ApiError && error.status === 404;
      if (awaited && method === 'get' && !gone) return void askAgain(SLOWEST_POLL_MS);
      this.status = this.chances ? 'done' : 'none';
      if (awaited) this.say(errorText(error), true);
    }
  }

  /** A player starts at their own first mistake, unless they have gone elsewhere while waiting. */
  #open(): void {
    const playback = this.#playback;
    const count = this.marks.length;
    if (!playback.played || playback.ply !== this.#askedAt)
      return this.say(t(count ? 'review.ready' : 'review.ready.clean', { count }));
    playback.seat = playback.home;
    const first = this.marks.find(({ seat }) => seat === playback.home);
    if (first) this.show(first);
    else this.say(t(count ? 'review.ready.faultless' : 'review.ready.clean'));
  }
}
