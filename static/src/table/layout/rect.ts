export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A card's height over its width. */
export const CARD_RATIO = 7 / 5;

export const clamp = (low: number, value: number, high: number) =>
  Math.max(low, Math.min(value, high));

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function inset({ x, y, w, h }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by };
}

function cut<Name extends string>(
  rect: Rect,
  sizes: Record<Name, number>,
  gap: number,
  start: 'x' | 'y',
  size: 'w' | 'h',
) {
  let at = rect[start];
  const pieces = Object.entries<number>(sizes).map(([name, length]) => {
    const piece = { ...rect, [start]: at, [size]: length };
    if (length > 0) at += length + gap;
    return [name, piece];
  });
  return Object.fromEntries(pieces) as Record<Name, Rect>;
}

/** Cuts a rectangle into named rows of the given heights. A row of no height takes no gap. */
export function rows<Name extends string>(rect: Rect, heights: Record<Name, number>, gap: number) {
  return cut(rect, heights, gap, 'y', 'h');
}

export function columns<Name extends string>(
  rect: Rect,
  widths: Record<Name, number>,
  gap: number,
) {
  return cut(rect, widths, gap, 'x', 'w');
}

/** What is left of a length for `count` more cuts, after the given ones and all the gaps. */
export function spare(length: number, taken: number[], count: number, gap: number): number {
  const cuts = taken.filter((size) => size > 0).length + count;
  return length - sum(taken) - gap * (cuts - 1);
}

/** The largest upright card that fits in the middle of a rectangle. */
export function cardIn(rect: Rect, widest = Infinity): Rect {
  const w = Math.min(rect.w, rect.h / CARD_RATIO, widest);
  const h = w * CARD_RATIO;
  return { x: rect.x + (rect.w - w) / 2, y: rect.y + (rect.h - h) / 2, w, h };
}

export const contains = (rect: Rect, x: number, y: number) =>
  x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h;

/** Puts an absolutely placed element on a rectangle. */
export const placedAt = (rect: Rect) => (node: HTMLElement) => {
  node.style.position = 'absolute';
  node.style.left = `${rect.x}px`;
  node.style.top = `${rect.y}px`;
  node.style.width = `${rect.w}px`;
  node.style.height = `${rect.h}px`;
};
