import { errorText, http } from '../api/http';
import { t } from '../i18n';
import { route } from '../router.svelte';
import type { Playback } from './playback.svelte';
import type { Mark, ReviewStatus } from './types';

const POLL_MS = 500;

/** A game's review: asking for it, waiting for it, and going to the decisions that it marks. */
export class Review {
  status = $state<ReviewStatus['status']>('none');
  progress = $state(0);
  /** Seat 0's chance of winning after each number of moves. */
  chances = $state.raw<number[] | null>(null);
  marks = $state.raw<Mark[]>([]);
  /** What came of asking. It stands until the replay moves on. */
  message = $state<{ text: string; bad: boolean } | null>(null);

  readonly #playback: Playback;
  #timer?: ReturnType<typeof setTimeout>;
  /** Counts the requests, so that an answer that has been overtaken is dropped. */
  #request = 0;

  /** The mark on the decision now at hand. The other seat's would name cards that are out of sight. */
  readonly current = $derived.by(() => {
    const { ply, seat } = this.#playback;
    return this.marks.find((mark) => mark.ply === ply && mark.seat === (seat ?? mark.seat));
  });

  constructor(playback: Playback) {
    this.#playback = playback;

    // The result's Review button leads here with `?review`.
    const wanted = route.query.has('review');
    if (wanted) this.status = 'running';

    $effect(() => {
      void this.#fetch(wanted ? 'post' : 'get', { awaited: wanted });
      return () => {
        this.#request += 1;
        clearTimeout(this.#timer);
      };
    });

    $effect(() => {
      void playback.ply;
      this.message = null;
    });
  }

  /** Asks for the review or, once it is there, goes to its next mark. */
  proceed(): void {
    if (this.status === 'none') {
      this.status = 'running';
      this.message = null;
      void this.#fetch('post', { awaited: true });
    } else if (this.status === 'done') this.#present();
    const next = this.marks.find(({ ply }) => ply > this.#playback.ply) ?? this.marks[0];
    if (next) this.show(next);
  }

  show({ ply, seat }: Mark): void {
    this.message = null;
    this.#playback.go(ply);
    if (this.#playback.seat !== null) this.#playback.seat = seat;
  }

  async #fetch(method: 'get' | 'post', { awaited }: { awaited: boolean }): Promise<void> {
    const request = ++this.#request;
    try {
      const path = { game_id: this.#playback.replay.game.game_id };
      const route = '/api/games/{game_id}/review';
      const { status, progress, review } = await (method === 'get'
        ? http.get(route, { path })
        : http.post(route, { path }));
      if (request !== this.#request) return;
      this.status = status;
      this.progress = progress;
      this.chances = review?.chances ?? null;
      this.marks = review?.marks ?? [];
      if (status === 'running')
        this.#timer = setTimeout(() => this.#fetch('get', { awaited: true }), POLL_MS);
      else if (review && awaited) this.#present();
    } catch (error) {
      if (request !== this.#request) return;
      this.status = 'none';
      if (awaited) this.message = { text: errorText(error), bad: true };
    }
  }

  #present(): void {
    const count = this.marks.length;
    this.message = {
      text: t(count ? 'review.ready' : 'review.ready.clean', { count }),
      bad: false,
    };
  }

  get summary(): string {
    const count = this.marks.length;
    return count ? t('review.found', { count }) : t('review.clean');
  }
}
