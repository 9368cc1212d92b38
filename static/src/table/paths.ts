import type { Layout, Placed } from './layout/cards';
import { cardIn, type Rect } from './layout/rect';
import { readMove } from './moves';
import type { GameEvent, Seat } from './types';

/** How the cards get from one layout to the next, where a straight line would not tell the story. */
export class CardPaths {
  readonly #before: Map<string, Placed>;

  constructor(
    private readonly layout: Layout,
    previous: Layout | null,
    /** The moves made between the two layouts. */
    private readonly fresh: GameEvent[],
    readonly dealing: boolean,
  ) {
    this.#before = new Map(
      previous?.groups.flatMap(({ cards }) => cards).map((card) => [card.key, card]),
    );
  }

  /** Where a card that was out of sight comes from. */
  origin({ card, area, seat }: Placed): Rect | null {
    if (area === 'hand') {
      const drawn = this.#effects('draw').some(
        (draw) => draw.seat === seat && draw.cards.includes(card),
      );
      return drawn || this.dealing ? this.layout.deck : null;
    }
    if (this.#effects('show').some(({ cards }) => cards.includes(card))) return this.layout.deck;
    const played = this.fresh.find(({ move }) => readMove(move).cards.includes(card ?? ''));
    return played ? this.#hand(played.seat) : null;
  }

  /** Where a card stops on its way to the scrap: a scuttle on its victim, a one-off on the stage. */
  waypoint({ card, area }: Placed): Rect | null {
    const move = this.fresh
      .map((event) => readMove(event.move))
      .find(({ cards }) => cards[0] === card);
    if (!move || (area !== 'scrap' && area !== 'tray') || move.verb === 'discard') return null;
    const victim = this.#before.get(move.target ?? '')?.rect;
    if (victim) return { ...victim, x: victim.x + victim.w * 0.25 };
    const stage = this.layout.groups.find((group) => group.area === 'stage');
    return stage ? cardIn(stage.rect) : null;
  }

  /** Whether a card stays put until the card that removes it has arrived. */
  waits({ card }: Placed): boolean {
    const struck = this.fresh.some(({ move }) => /^(scuttle|oneoff) /.test(move));
    return struck && ['points', 'permanents'].includes(this.#before.get(card ?? '')?.area ?? '');
  }

  /** Where a card that passes out of sight goes. */
  destination({ card, area }: Placed): Rect | null {
    if (area === 'hand' || !this.fresh.length) return null;
    const taker =
      this.#effects('return').find(({ cards }) => cards.includes(card)) ??
      this.fresh.find(({ move }) => move === `take ${card}`);
    return taker ? this.#hand(taker.seat) : this.layout.deck;
  }

  #effects(kind: GameEvent['effects'][number]['kind']) {
    return this.fresh.flatMap(({ effects }) => effects).filter((effect) => effect.kind === kind);
  }

  #hand(seat: Seat | null): Rect | null {
    const hand = this.layout.groups.find((group) => group.area === 'hand' && group.seat === seat);
    return hand ? cardIn(hand.rect) : null;
  }
}
