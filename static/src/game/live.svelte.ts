import { ApiError, http } from '../api/http';
import type { Answers, GameRequest, PayloadOf, Requests } from '../api/events';
import { connection, on, onConnect, request } from '../api/socket.svelte';
import { onWake } from '../api/wake';
import { isAttentive } from '../attention';
import { refresh, session } from '../session.svelte';
import type { GameEvent } from '../table/types';
import { toastError } from '../ui/toast.svelte';
import { rememberCommitment } from './commitments';
import type { Snapshot } from './types';

const RETRY_MS = 800;
const TICK_MS = 100;
/** Refusals after which the same request may yet succeed. */
const PASSING = ['offline', 'unavailable', 'rate_limited'];

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** One game as this tab knows it, kept in step with the server. */
export class LiveGame {
  snapshot = $state.raw<Snapshot | null>(null);
  /** Every move so far. */
  events = $state.raw<GameEvent[]>([]);
  watchers = $state(0);
  error = $state.raw<ApiError | null>(null);
  /** The game has not begun and nobody is at this tab, so the seat waits for a click. */
  unattended = $state(false);
  /** A move is on its way. */
  sending = $state(false);
  /** A move has not been acknowledged, and is being sent again. */
  retrying = $state(false);
  /** Milliseconds since the snapshot came, on a clock that the device's settings cannot move. */
  age = $state(0);

  #receivedAt = 0;
  #open = false;
  #admitted = false;

  constructor(readonly id: string) {}

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    this.#open = true;
    const ticker = setInterval(() => (this.age = performance.now() - this.#receivedAt), TICK_MS);
    const stops = [
      on('game:state', (snapshot) => this.#receive(snapshot)),
      on('game:watchers', ({ game_id, count }) => {
        if (game_id === this.id) this.watchers = count;
      }),
      onConnect(() => void (this.#admitted ? this.join() : this.#arrive())),
      // The page's own clock stands still while the device sleeps.
      onWake(() => this.#admitted && connection.online && this.join()),
    ];
    return () => {
      this.#open = false;
      clearInterval(ticker);
      for (const stop of stops) stop();
      if (this.#admitted) void request('game:leave', { game_id: this.id });
    };
  }

  /** Takes my seat or a spectator's. The answer is a whole snapshot, so it also resyncs. */
  async join(): Promise<void> {
    // Whoever is at a correspondence table is not told of its moves, so a hidden tab stays away.
    if (document.hidden && this.snapshot?.correspondence) return;
    this.#admitted = true;
    this.unattended = false;
    while (this.#open) {
      const ack = await request('game:join', { game_id: this.id, confirms: true });
      // A lost connection needs no retry here: the next one joins again.
      if (ack.ok || !connection.online) return;
      if (!PASSING.includes(ack.error.code)) {
        this.error = ack.error;
        return;
      }
      await pause();
    }
  }

  /** Sending a move twice is safe: it names the ply that it answers, so a second copy is only stale. */
  async move(move: string): Promise<void> {
    const ply = this.snapshot?.ply ?? 0;
    this.sending = true;
    while (this.#open && this.snapshot?.ply === ply && this.snapshot?.status === 'playing') {
      const ack = await request('game:move', { game_id: this.id, ply, move });
      if (ack.ok) break;
      if (!PASSING.includes(ack.error.code)) {
        if (ack.error.code !== 'stale') toastError(ack.error);
        await this.join();
        break;
      }
      this.retrying = true;
      await pause();
    }
    this.sending = this.retrying = false;
  }

  /** Sends any other event about this game, and shows a refusal. */
  async send<E extends GameRequest>(
    event: E,
    payload?: Omit<Requests[E], 'game_id'>,
  ): Promise<Answers[E] | null> {
    const ack = await request(event, ...([{ game_id: this.id, ...payload }] as PayloadOf<E>));
    if (!ack.ok) toastError(ack.error);
    return ack.ok ? ack : null;
  }

  /** What is left now of a time that the snapshot gave. */
  left(ms: number): number {
    return Math.max(0, ms - this.age);
  }

  async #arrive(): Promise<void> {
    const wait = !isAttentive() && (await this.#seatAwaitsMe());
    if (wait && !this.#admitted) this.unattended = true;
    else await this.join();
  }

  /** In doubt it says yes, which costs a click and never a game. */
  async #seatAwaitsMe(): Promise<boolean> {
    const [game] = await Promise.all([
      http
        .get('/api/games/{game_id}', { path: { game_id: this.id } })
        .catch((error: ApiError) => error),
      refresh(),
    ]);
    if (game instanceof ApiError) return game.status !== 404;
    return game.status === 'waiting' && session.me?.game_id === this.id;
  }

  /** Until the server hears this, it keeps the game's news in the inbox. */
  #confirmSeen({ seat }: Snapshot): void {
    if (seat !== null && !document.hidden) void request('game:seen', { game_id: this.id });
  }

  #receive(snapshot: Snapshot): void {
    if (snapshot.game_id !== this.id) return;
    if (snapshot.commitment && snapshot.status !== 'over')
      rememberCommitment(this.id, snapshot.commitment);
    if (snapshot.history && snapshot.history.length >= this.events.length)
      this.events = snapshot.history;
    // Only the answer to a join has the history.
    if (snapshot.history || snapshot.status === 'over') this.#confirmSeen(snapshot);
    if (snapshot.version >= (this.snapshot?.version ?? 0)) {
      this.snapshot = snapshot;
      this.error = null;
      this.#receivedAt = performance.now();
      this.age = 0;
    }
    const { ply, events } = this.snapshot ?? snapshot;
    const missing = ply - this.events.length;
    if (missing > events.length) void this.join();
    else if (missing > 0) this.events = [...this.events, ...events.slice(-missing)];
  }
}
