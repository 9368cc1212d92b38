import { navigate, route } from '../router.svelte';
import { session } from '../session.svelte';
import { clamp } from '../table/layout/rect';
import type { Seat } from '../table/types';
import type { Replay } from './types';
import { eventsFrom } from './visibility';

const STEP_MS = 1500;
/** Safari refuses more than 100 changes of address in 10 seconds, which scrubbing would make. */
const ADDRESS_MS = 150;

/** Where a replay stands, and whose eyes it is seen through. Make it while a component is set up. */
export class Playback {
  /** The number of moves shown. */
  ply = $state(0);
  /** The seat whose sight is shown, or null for both hands open. */
  seat = $state<Seat | null>(null);
  playing = $state(false);
  /** The last change of move was a step back, of which the table says nothing. */
  rewound = $state(false);

  readonly replay: Replay;
  readonly length: number;

  /** A visitor who played the game sits where they sat. */
  readonly home = $derived.by(() =>
    Number(this.replay.game.players[1].username === session.me?.username),
  );
  readonly played = $derived.by(() =>
    this.replay.game.players.some(({ username }) => username === session.me?.username),
  );
  readonly near = $derived(this.seat ?? this.home);
  readonly frame = $derived.by(() => this.replay.frames[this.ply]);
  readonly events = $derived.by(() => eventsFrom(this.replay.frames, this.seat));
  readonly ended = $derived.by(() => this.ply === this.length);
  readonly seating = $derived.by(() => ({ players: this.replay.game.players, seat: null }));

  constructor(replay: Replay) {
    this.replay = replay;
    this.length = replay.frames.length - 1;
    this.go(Math.trunc(Number(route.query.get('move'))) || 0);
    this.seat = [0, 1].find((seat) => `${seat}` === route.query.get('seat')) ?? null;

    $effect(() => {
      const query = `?move=${this.ply}${this.seat === null ? '' : `&seat=${this.seat}`}`;
      const timer = setTimeout(() => navigate(query, { replace: true }), ADDRESS_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => this.#playOn(), STEP_MS);
      return () => clearInterval(timer);
    });
  }

  /** Goes to a move, and stops there. */
  go(ply: number): void {
    this.playing = false;
    this.rewound = ply < this.ply;
    this.ply = clamp(0, ply, this.length);
  }

  step(moves: number): void {
    this.go(this.ply + moves);
  }

  togglePlaying(): void {
    if (this.playing) this.playing = false;
    else this.#playOn();
  }

  /** Goes round: both hands, one seat, the other seat. */
  changeSeat(): void {
    const seats = [null, this.home, 1 - this.home];
    this.seat = seats[(seats.indexOf(this.seat) + 1) % seats.length];
  }

  #playOn(): void {
    this.go(this.ended ? 0 : this.ply + 1);
    this.playing = !this.ended;
  }
}
