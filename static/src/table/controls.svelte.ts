import type { Decision } from './decision.svelte';
import { Gestures } from './gestures.svelte';
import type { Layout, Placed } from './layout/cards';
import { contains, inset } from './layout/rect';
import type { Move, Verb } from './moves';
import { whyNot, whyNotTarget } from './prompt';

/** The uses that a drop on each zone stands for, the likeliest first. */
const DROPS: Record<string, Verb[]> = {
  'near-points': ['points', 'permanent'],
  'near-permanents': ['permanent'],
  stage: ['oneoff', 'counter'],
  scrap: ['oneoff', 'counter', 'discard'],
  'near-hand': ['take'],
};

/** Turns what a player does to cards and zones into steps of a decision. */
export class Controls {
  /** The scrap is spread out to be read. */
  browsing = $state(false);
  /** The card that has the keyboard's focus. */
  focused = $state<string | null>(null);
  /** The card that explains itself, or says why it cannot be a target. */
  tip = $state<{ key: string; refusal?: string } | null>(null);
  /** Where a card was let go. It stays there until the server has answered. */
  #dropped = $state<{ key: string; x: number; y: number } | null>(null);

  readonly gestures = new Gestures({
    lift: (card) => this.#lift(card),
    drop: (card, x, y) => this.#drop(card, x, y),
    explain: (card, how) =>
      how === 'press' || !card ? this.#explain(card) : this.explainIfIdle(card),
  });

  constructor(
    readonly decision: Decision,
    private readonly layout: () => Layout,
  ) {}

  /** The card that is off its place, in a player's hand. */
  get carried() {
    return this.gestures.drag ?? (this.decision.sent ? this.#dropped : null);
  }

  /** A card was clicked, tapped or pressed. */
  activate(placed: Placed): void {
    const { decision } = this;
    const card = placed.card ?? '';
    const explained = this.tip?.key === card;
    this.tip = null;
    this.#dropped = null;
    if (decision.movesAt(card).length) decision.playOn(card);
    else if (decision.candidates.includes(card)) {
      this.browsing = false;
      decision.toggle(card);
    } else {
      const refusal = this.#refusal(placed);
      if (refusal || !explained) this.tip = { key: card, refusal };
    }
  }

  /** Explains a card, unless that would cover the uses or the targets of a picked one. */
  explainIfIdle(card: Placed): void {
    if (!this.decision.picked.length) this.#explain(card);
  }

  /** The move that putting the picked card on a zone would make. */
  moveInto(zone: string): Move | undefined {
    const free = this.decision.fitting.filter((move) => !move.target);
    return (DROPS[zone] ?? []).map((verb) => free.find((move) => move.verb === verb)).find(Boolean);
  }

  /** Undoes the last step, or closes what is open. */
  back(): void {
    this.gestures.cancel();
    if (this.decision.back() || this.tip) this.tip = null;
    else this.browsing = false;
  }

  #explain(card: Placed | null): void {
    // The mouse leaving some card must not close the tip that the keyboard asked for.
    if (card || this.tip?.key !== this.focused) this.tip = card && { key: card.key };
  }

  #refusal({ card, area, seat }: Placed): string | undefined {
    const { decision } = this;
    const { view } = decision.situation;
    const [picked] = decision.picked;
    if (
      !picked ||
      !card ||
      seat === decision.situation.seat ||
      !['turn', 'seven'].includes(view.phase)
    )
      return;
    if (area !== 'points' && area !== 'permanents') return;
    if (decision.situation.refusals[picked]) return whyNot(decision, picked, 'points');
    // Legal moves that the player has already set aside are not refusals.
    if (decision.unconfirmed) return;
    return whyNotTarget(decision, picked, card, area === 'points');
  }

  #lift({ card }: Placed): boolean {
    const { decision } = this;
    if (!card || decision.sent || decision.wanted > 1 || !decision.candidates.includes(card))
      return false;
    this.tip = null;
    decision.pick(card);
    return true;
  }

  #drop({ key }: Placed, x: number, y: number): void {
    const { groups } = this.layout();
    const zone = groups.find(({ rect }) => contains(inset(rect, -3), x, y));
    const under = zone?.cards.findLast(({ strip }) => contains(inset(strip, -2), x, y));
    const target = under && this.decision.movesAt(under.key).length > 0 && under.key;
    const move = zone && this.moveInto(zone.id);
    // The card stays picked, with its uses on offer, if it never left its zone or could mean two moves.
    if (zone?.cards.some((card) => card.key === key) || (target && move)) return;
    this.#dropped = { key, x, y };
    if (target) this.decision.playOn(target);
    else if (move) void this.decision.play(move.text);
    else if (zone?.area === 'stage' && this.decision.fitting.some(({ verb }) => verb === 'oneoff'))
      this.decision.aim = 'oneoff';
    else if (under && this.#refusal(under))
      this.tip = { key: under.key, refusal: this.#refusal(under) };
    if (!this.decision.sent) this.#dropped = null;
  }
}
