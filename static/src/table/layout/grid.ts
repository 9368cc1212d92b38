import { fan, type Spot } from './fan';
import { CARD_RATIO, type Rect } from './rect';

/** The side of a target that is easy to tap, in pixels. */
export const TAP = 44;
const MOST_ROWS = 8;

/** Cards in rows, each row leaving a square of every card in the row above. */
export interface Grid {
  rows: number;
  cardWidth: number;
  height: number;
}

function gridOf(rows: number, count: number, room: Pick<Rect, 'w' | 'h'>, widest: number): Grid {
  const widthsHigh = CARD_RATIO + rows - 1;
  const cardWidth = Math.min(room.w / Math.ceil(count / rows), room.h / widthsHigh, widest);
  return { rows, cardWidth, height: cardWidth * widthsHigh };
}

/** The fewest rows in which each card is easy to tap, or else the rows that come nearest to it. */
export function bestGrid(count: number, room: Pick<Rect, 'w' | 'h'>, widest: number): Grid {
  const grids = Array.from({ length: MOST_ROWS }, (_, row) => gridOf(row + 1, count, room, widest));
  // Rounded, so that the height which a grid asked for leads to the same grid again.
  const ease = ({ cardWidth }: Grid) => Math.min(TAP, Math.round(cardWidth * 10) / 10);
  return grids.reduce((best, grid) => (ease(grid) > ease(best) ? grid : best));
}

/** Lays cards in the middle of a rectangle, in the best grid that fits it. */
export function layGrid(keys: string[], rect: Rect, widest: number): Spot[] {
  const { rows, cardWidth, height } = bestGrid(keys.length, rect, widest);
  const perRow = Math.ceil(keys.length / rows);
  return Array.from({ length: rows }, (_, row) => {
    const cards = keys.slice(row * perRow, (row + 1) * perRow).map((key) => ({ key }));
    const y = rect.y + (rect.h - height) / 2 + row * cardWidth;
    const covered = (row + 1) * perRow < keys.length;
    return fan(cards, { ...rect, y, h: cardWidth * CARD_RATIO }, cardWidth).map((spot) =>
      covered ? { ...spot, strip: { ...spot.strip, h: cardWidth } } : spot,
    );
  }).flat();
}
