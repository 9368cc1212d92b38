import { CARD_RATIO, clamp, sum, type Rect } from './rect';

/** One card of a row. Lengths are in card widths. */
export interface RowCard {
  key: string;
  /** A Jack lies on the card before it, and is a little smaller. */
  stacked?: boolean;
  sideways?: boolean;
}

export interface Spot {
  key: string;
  /** The card as if upright; it turns about its centre. */
  rect: Rect;
  angle: number;
  /** The part that no later card covers, which is where it is picked. */
  strip: Rect;
}

const LOOSE = 1.09;
const CORNER = 0.42;
const JACK_SIZE = 0.86;
/** Cards shrink to this share of their full size before they start to overlap. */
const SHRINK = 0.8;

const widthOf = (card: RowCard) => (card.sideways ? CARD_RATIO : card.stacked ? JACK_SIZE : 1);

/** How far each card reaches before the next starts: spread out, and fanned as tightly as can be read. */
function steps(cards: RowCard[]): { loose: number[]; tight: number[] } {
  const pairs = cards.map((card, index): [number, number] => {
    const next = cards[index + 1];
    if (!next) return [widthOf(card), widthOf(card)];
    if (next.stacked) return card.stacked ? [0.3, 0.14] : [0.62, CORNER];
    return [widthOf(card) + LOOSE - 1, card.sideways ? 0.5 : CORNER];
  });
  return { loose: pairs.map(([loose]) => loose), tight: pairs.map(([, tight]) => tight) };
}

/** The length of a row with no overlap between piles, in card widths. */
export const looseLength = (cards: RowCard[]) => sum(steps(cards).loose);

/** The width at which the cards of a row fit a rectangle. */
export function cardWidth(cards: RowCard[], rect: Rect, shrink = SHRINK): number {
  const full = rect.h / CARD_RATIO;
  if (!cards.length) return full;
  const { loose, tight } = steps(cards);
  return Math.min(clamp(full * shrink, rect.w / sum(loose), full), rect.w / sum(tight));
}

/** Lays a row in the middle of a rectangle, overlapping only as much as it must. */
export function fan(cards: RowCard[], rect: Rect, width = cardWidth(cards, rect)): Spot[] {
  const { loose, tight } = steps(cards);
  const slack = sum(loose) - sum(tight);
  const spread = slack ? clamp(0, (rect.w / width - sum(tight)) / slack, 1) : 1;
  const reach = tight.map((step, index) => (step + ((loose[index] ?? 0) - step) * spread) * width);
  const middle = rect.y + rect.h / 2;
  let left = rect.x + (rect.w - sum(reach)) / 2;
  return cards.map((card, index) => {
    const w = card.stacked ? width * JACK_SIZE : width;
    const h = w * CARD_RATIO;
    const y = middle + (width * CARD_RATIO) / 2 - h;
    const across = widthOf(card) * width;
    const step = reach[index] ?? 0;
    const strip = card.sideways
      ? { x: left, y: middle - w / 2, w: Math.min(step, across), h: w }
      : { x: left, y, w: Math.min(step, across), h };
    const spot = {
      key: card.key,
      rect: { x: left + (across - w) / 2, y, w, h },
      angle: card.sideways ? -90 : 0,
      strip,
    };
    left += step;
    return spot;
  });
}

/** Bends a row into the arc of a held hand. A negative `sag` curves it the other way up. */
export function arc(spots: Spot[], sag: number): Spot[] {
  const half = (spots.length - 1) / 2;
  const bend = Math.min(1, half / 2.5);
  return spots.map((spot, index) => {
    const side = half ? ((index - half) / half) * bend : 0;
    const y = spot.rect.y + sag * (side * side - 0.5);
    return { ...spot, rect: { ...spot.rect, y }, angle: side * 3.5 * Math.sign(sag) };
  });
}
