import { TAP } from './grid';
import { clamp } from './rect';

/** An upright phone, a phone on its side, or anything larger. */
export type Arrangement = 'portrait' | 'landscape' | 'desktop';

export interface Screen {
  width: number;
  height: number;
  arrangement: Arrangement;
  /** How much larger than on a laptop the text and the gaps are. */
  scale: number;
  /** The least side of a button. Large text does not make fingers larger. */
  tap: number;
  /** The side panel's width, or 0 where it is a drawer. */
  panel: number;
}

export const BASE_FONT_PX = 16;

/** Widths and heights: above `roomy` the table grows, and its text never leaves less than `least`. */
const SIZES: Record<Arrangement, Record<'roomy' | 'least', [number, number]>> = {
  portrait: { roomy: [520, 800], least: [280, 540] },
  landscape: { roomy: [1400, 800], least: [640, 330] },
  desktop: { roomy: [1400, 800], least: [800, 510] },
};

/** `textScale` is the browser's text size, which the table follows as far as the cards still fit. */
export function measureScreen(width: number, height: number, textScale = 1): Screen {
  const arrangement =
    width < height * 1.05 ? 'portrait' : height < 540 || width < 760 ? 'landscape' : 'desktop';
  const times = ([w, h]: [number, number]) => Math.min(width / w, height / h);
  const { roomy, least } = SIZES[arrangement];
  const natural = clamp(1, times(roomy), 1.7);
  const scale = clamp(natural, natural * textScale, times(least));
  const panel = arrangement === 'desktop' && width >= 1000 * scale ? Math.round(296 * scale) : 0;
  return { width, height, arrangement, scale, tap: TAP * natural, panel };
}

/** The text size chosen in the browser's settings, as a multiple of the usual one. */
export function browserTextScale(): number {
  const root = document.documentElement;
  const own = root.style.fontSize;
  root.style.fontSize = '';
  const size = parseFloat(getComputedStyle(root).fontSize);
  root.style.fontSize = own;
  return size / BASE_FONT_PX;
}
