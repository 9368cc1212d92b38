/**
 * Drawing tools. A picture is a list of layers, on a card 100 wide and 140 tall whose middle is
 * x = 0. Paths that get mirrored use absolute "x y" pairs only.
 */
export interface Layer {
  d: string;
  fill: string;
  stroke?: string;
  width?: number;
  dashes?: string;
  transform?: string;
}

/** A creature's colours. */
export interface Skin {
  light: string;
  dark: string;
}

export const INK = '#2a1e1a';
export const IVORY = '#fdf8ea';
export const BRASS = '#e6b34e';
export const OLD_BRASS = '#b4832f';
export const CORAL = '#e4573f';
export const SUIT = 'currentColor';

export const flat = (d: string, fill: string): Layer => ({ d, fill });
export const inked = (d: string, fill: string): Layer => ({ d, fill, stroke: INK });

export const line = (d: string, stroke = INK, width = 1): Layer => ({
  d,
  fill: 'none',
  stroke,
  width,
});

/** Round dots along a path. */
export const beads = (d: string, colour: string, size: number, gap: number): Layer => ({
  ...line(d, colour, size),
  dashes: `0 ${gap}`,
});

export const placed = (layer: Layer, x: number, y: number, scale = 1, turn = 0): Layer => ({
  ...layer,
  transform: `translate(${x} ${y})rotate(${turn})scale(${scale})`,
});

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const [left, right, top, bottom] = [x - rx, x + rx, y - ry * 1.33, y + ry * 1.33];
  return `M${left} ${y}C${left} ${top} ${right} ${top} ${right} ${y} ${right} ${bottom} ${left} ${bottom} ${left} ${y}Z`;
}

export const mirror = (d: string) => d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

export const pair = (d: string) => d + mirror(d);

/** Closes the right half of an outline with its reflection: curves by default, or "L" for lines. */
export function symmetric(half: string, command = 'C'): string {
  const [start, ...rest] = half.match(/\S+ \S+/g)!;
  const back = [start, ...rest.slice(0, -1)].reverse().join(' ');
  return `M${start}${command}${rest.join(' ')} ${mirror(back)}Z`;
}

const STEPS_PER_CURVE = 14;

/** The outline of an arm that follows a spine of cubic curves, and tapers to its tip. */
export function arm(spine: string, width: number): string {
  const numbers = spine.match(/-?[\d.]+/g)!.map(Number);
  const curves = (numbers.length - 2) / 6;
  const steps = curves * STEPS_PER_CURVE;
  const along = (step: number, axis: number) => {
    const curve = Math.max(0, Math.min(curves - 1, Math.floor(step / STEPS_PER_CURVE)));
    const t = step / STEPS_PER_CURVE - curve;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    return weights.reduce((sum, w, i) => sum + w * numbers[curve * 6 + i * 2 + axis], 0);
  };
  const edge = (side: number) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const [dx, dy] = [0, 1].map((axis) => along(step + 0.1, axis) - along(step - 0.1, axis));
      const reach = (side * (0.7 + (width / 2) * (1 - step / steps))) / Math.hypot(dx, dy);
      return `${(along(step, 0) + dy * reach).toFixed(2)} ${(along(step, 1) - dx * reach).toFixed(2)}`;
    });
  return `M${[...edge(1), ...edge(-1).reverse()].join(' ')}Z`;
}
