import { http } from '../api/http';
import { request } from '../api/socket.svelte';
import type { Schemas } from '../api/types';
import type { LiveGame } from '../game/live.svelte';

type Frame = Pick<Schemas['RecapFrame'], 'ply' | 'view'> & Partial<Schemas['RecapFrame']>;

const STEP_MS = 1400;

/** Plays again the moves that were made while the player was not looking. */
export class Recap {
  /** The positions still to show. The first is on the table. */
  frames = $state.raw<Frame[]>([]);
  /** What was missed is being fetched. */
  loading = $state(true);

  #endShown = false;

  constructor(private readonly live: LiveGame) {
    this.onvisibilitychange();

    $effect(() => {
      const { frames } = this;
      if (this.loading || !frames.length) return;
      const timer = setTimeout(
        () => (this.frames = frames.slice(frames.length > 2 ? 1 : 2)),
        STEP_MS,
      );
      return () => clearTimeout(timer);
    });

    const seen = $derived(this.loading || this.frames.length ? null : live.snapshot?.ply);
    $effect(() => {
      if (seen && this.#playing) void request('game:seen', { game_id: live.id, ply: seen });
    });
  }

  /** A hidden tab leaves the table, since nobody is told of a game that they seem to be watching. */
  onvisibilitychange = (): void => {
    const { id, snapshot } = this.live;
    if (!document.hidden) return void this.#load();
    this.#endShown ||= !this.loading && !this.#playing;
    this.loading = true;
    if (snapshot && !this.frames.length) this.frames = [snapshot];
    void request('game:leave', { game_id: id });
  };

  skip = (): void => void (this.frames = []);

  get #seated(): boolean {
    return this.live.snapshot?.seat != null;
  }

  get #playing(): boolean {
    return this.#seated && this.live.snapshot?.status === 'playing';
  }

  async #load(): Promise<void> {
    const path = { game_id: this.live.id };
    // A tab that has shown the result has nothing to catch up on.
    const wanted = this.#playing || (this.#seated && !this.#endShown);
    // Without the recap the table is still right, and the log has every move.
    const recap = await (wanted
      ? http.get('/api/games/{game_id}/recap', { path }).catch(() => null)
      : null);
    this.frames = recap?.frames ?? [];
    this.loading = document.hidden;
  }
}
