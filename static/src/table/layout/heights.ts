/** How the table's height is shared among its rows of cards. */
import { bestGrid, TAP } from './grid';
import { CARD_RATIO, clamp, sum, type Rect } from './rect';
import type { Screen } from './screen';

/** How many cards each row holds. */
export interface Counts {
  /** Scrap cards that are spread out. */
  tray: number;
  hand: { near: number; far: number };
  field: { near: number; far: number };
  /** The far hand is face up, and needs room to be read. */
  farExposed: boolean;
}

export const TRAY_PADDING = 4;
/** The least heights of a row of faces, and of a row of backs. */
const FACES = 39;
const BACKS = 18;
/** With fewer pixels than this a card, a side of the table takes two rows and a hand takes a grid. */
const CROWDED_PITCH = { field: 30, hand: 27 };

export const needsGrid = (count: number, width: number) => count * CROWDED_PITCH.hand > width;

/** How wide the cards of a grid may grow. */
export const widestInGrid = ({ height }: Screen) => Math.max(TAP, height * 0.075);

/** Shares a length by weight, but gives each part at least its minimum. */
function share(length: number, weights: number[], least: number[]): number[] {
  const short = weights.findIndex(
    (weight, at) => weight && (length * weight) / sum(weights) < least[at],
  );
  if (short < 0) return weights.map((weight) => weight && (length * weight) / sum(weights));
  return share(length - least[short], weights.with(short, 0), least).with(short, least[short]);
}

/** The least height of each row. Grids share the rest: the tray and near hand first. */
function leastHeights(
  space: Pick<Rect, 'w' | 'h'>,
  middle: number,
  counts: Counts,
  screen: Screen,
) {
  const field = (cards: number) => (cards * CROWDED_PITCH.field > space.w ? 1.8 * FACES : FACES);
  const least = {
    farHand: counts.farExposed ? FACES : BACKS,
    farField: field(counts.field.far),
    middle,
    nearField: field(counts.field.near),
    nearHand: FACES,
    tray: 0,
  };
  const unused = () => space.h - sum(Object.values(least));
  const grid = (count: number, w: number, h: number) =>
    bestGrid(count, { w, h }, widestInGrid(screen)).height;
  const hand = (count: number, now: number, more: number) =>
    needsGrid(count, space.w)
      ? Math.max(now, grid(count, space.w, clamp(now, now + more, space.h * 0.42)))
      : now;
  if (counts.tray) {
    const { near } = counts.hand;
    least.nearHand = hand(near, FACES, ((unused() + FACES) * near) / (near + counts.tray) - FACES);
    const padding = 2 * TRAY_PADDING;
    const width = screen.arrangement === 'portrait' ? screen.width : space.w;
    least.tray = grid(counts.tray, width - padding, Math.max(FACES, unused() - padding)) + padding;
  }
  least.nearHand = hand(counts.hand.near, least.nearHand, unused());
  if (counts.farExposed) least.farHand = hand(counts.hand.far, least.farHand, unused());
  return least;
}

/**
 * The height of each row. `lent` is the height of a banner: the near hand gives way last, so a
 * notice that comes and goes does not move it from under a finger.
 */
export function rowHeights(
  space: Pick<Rect, 'w' | 'h'>,
  counts: Counts,
  lent: number,
  screen: Screen,
) {
  // Only an upright screen has a middle row, for the deck and the scrap.
  const upright = screen.arrangement === 'portrait';
  const least = leastHeights(space, upright ? TAP : 0, counts, screen);
  const height = space.h - least.tray;
  const squeeze = Math.min(1, height / (sum(Object.values(least)) - least.tray));
  const field = (rowHeight: number) => (rowHeight > FACES ? 1.7 : 1);
  const weights = [
    counts.farExposed ? 0.68 : 0.48,
    field(least.farField),
    upright ? 0.8 : 0,
    field(least.nearField),
  ];
  const others = [least.farHand, least.farField, least.middle, least.nearField].map(
    (row) => row * squeeze,
  );
  const handShare = 1.17 / (1.17 + sum(weights));
  const wanted = Math.min(
    (height + lent) * handShare,
    height * handShare * 1.22,
    (space.w / 3.8) * CARD_RATIO,
  );
  const nearHand = clamp(least.nearHand * squeeze, wanted, height - sum(others));
  const [farHand, farField, middle, nearField] = share(height - nearHand, weights, others);
  return { farHand, farField, middle, nearField, tray: least.tray, nearHand };
}
