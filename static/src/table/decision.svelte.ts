import { readMove, type Move, type Verb } from './moves';
import type { Refusals, Rules, Seat, View } from './types';

export interface Situation {
  view: View;
  rules: Rules;
  seat: Seat | null;
  legal: string[];
  refusals: Refusals;
  ply: number;
}

/** A move being put together, click by click, out of the server's list of legal moves. */
export class Decision {
  readonly #read: () => Situation;
  readonly #send: (move: string) => unknown;

  constructor(read: () => Situation, send: (move: string) => unknown) {
    this.#read = read;
    this.#send = send;
  }

  get situation(): Situation {
    return this.#read();
  }

  /** Changes with the question, and not with a new snapshot of the same one. */
  readonly question = $derived.by(() => `${this.situation.ply} ${this.situation.legal.join()}`);
  readonly moves = $derived.by(() => this.situation.legal.map(readMove));

  /** A value that goes back to its first state with each new question. */
  #perQuestion<T>(value: T): T {
    void this.question;
    return value;
  }

  #chosen = $derived(this.#perQuestion<string[] | null>(null));
  /** The use that waits for a target. */
  aim = $derived(this.#perQuestion<Verb | null>(null));
  /** The target, as a pile, that could mean two moves or a slip, and so waits for a use to be picked. */
  unconfirmed = $derived(this.#perQuestion<string[] | null>(null));
  /** The move that is on its way to the server. */
  sent = $derived(this.#perQuestion<string | null>(null));

  readonly open = $derived(this.moves.length > 0);

  /** How many cards are picked together: more than one only for a discard. */
  readonly wanted = $derived(Math.max(1, ...this.moves.map((move) => move.cards.length)));

  /** The cards among which the choice is made, playable or not. */
  readonly candidates = $derived.by(() => {
    const { view, seat } = this.situation;
    if (!this.open || seat === null) return [];
    if (view.phase === 'three') return view.scrap;
    if (view.phase === 'seven') return view.shown;
    const hand = view.hands[seat] ?? [];
    return view.phase === 'counter' ? hand.filter((card) => this.playable(card)) : hand;
  });

  /** The picked cards. A choice with one answer starts with it picked. */
  readonly picked = $derived.by(() => {
    const forced =
      this.candidates.length === this.wanted &&
      !['turn', 'counter'].includes(this.situation.view.phase);
    return forced ? this.candidates : (this.#chosen ?? []);
  });

  /** The legal moves of exactly the picked cards. */
  readonly fitting = $derived(
    this.moves.filter(
      ({ cards }) =>
        cards.length > 0 &&
        cards.length === this.picked.length &&
        cards.every((card) => this.picked.includes(card)),
    ),
  );

  /** Those that also fit the use and the pile that have been chosen. */
  readonly remaining = $derived(
    this.fitting.filter(
      ({ verb, target }) =>
        (this.aim ?? verb) === verb &&
        (!this.unconfirmed || this.unconfirmed.includes(target ?? '')),
    ),
  );

  readonly targets = $derived(this.remaining.flatMap(({ target }) => target ?? []));

  /** The pile that a card on the table is in, point card first, or else the card alone. */
  pileOf(card: string): string[] {
    return this.situation.view.points.flat().find((pile) => pile.includes(card)) ?? [card];
  }

  /** Whether a card is on my side of the table. */
  isMine(card: string): boolean {
    const { view, seat } = this.situation;
    return seat !== null && [...view.points[seat].flat(), ...view.permanents[seat]].includes(card);
  }

  /** The moves aimed at a card. A pile is one target, so any card of it stands for the others. */
  movesAt(card: string): Move[] {
    const pile = this.pileOf(card);
    return this.remaining.filter(({ target }) => target && pile.includes(target));
  }

  playable(card: string): boolean {
    return this.moves.some(({ cards }) => cards.includes(card));
  }

  find(verb: Verb): Move | undefined {
    return this.moves.find((move) => move.verb === verb);
  }

  /** Picks a card, or puts it back if it was picked. */
  toggle(card: string): void {
    const others = this.picked.filter((other) => other !== card);
    if (others.length < this.picked.length) this.#choose(others);
    else this.pick(card);
  }

  pick(card: string): void {
    this.#choose([...this.picked.filter((other) => other !== card), card].slice(-this.wanted));
  }

  /** Takes back the last step. False if there was none. */
  back(): boolean {
    if (this.aim || this.unconfirmed) this.#choose(this.picked);
    else if (this.#chosen?.length) this.#choose([]);
    else return false;
    return true;
  }

  /** Plays the picked card on a target, or asks which use is meant. */
  playOn(card: string): void {
    const moves = this.movesAt(card);
    const meant = moves.find(({ target }) => target === card) ?? moves[0];
    const slip = meant.verb === 'oneoff' && !this.aim && this.isMine(card);
    if (slip || moves.some(({ verb }) => verb !== meant.verb)) this.unconfirmed = this.pileOf(card);
    else void this.play(meant.text);
  }

  async play(move: string): Promise<void> {
    if (this.sent) return;
    const { question } = this;
    this.sent = move;
    try {
      await this.#send(move);
    } finally {
      if (question === this.question) this.sent = null;
    }
  }

  #choose(cards: string[]): void {
    if (this.sent) return;
    this.#chosen = cards;
    this.aim = null;
    this.unconfirmed = null;
  }
}
