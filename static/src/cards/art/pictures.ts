import { SUIT_SHAPES } from '../glyphs';
import { pointsOf, rankOf, suitOf, type Suit } from '../names';
import { jack } from './jack';
import { king } from './king';
import { ace, cameo } from './ornaments';
import { flat, placed, SUIT, type Layer, type Skin } from './pen';
import { queen } from './queen';

const SKINS: Record<Suit, Skin> = {
  C: { light: '#a9d8b8', dark: '#62a98c' },
  D: { light: '#fbd9a0', dark: '#eaa55c' },
  H: { light: '#fbc6b2', dark: '#ee907c' },
  S: { light: '#c4c3ea', dark: '#8d8cc8' },
};
const COURTS: Record<string, typeof king> = { J: jack, Q: queen, K: king };

/** For Two to Ten: the heights of the pips in the middle column, then in both side columns. */
const PIP_ROWS: number[][][] = [
  [[26, 114], []],
  [[26, 70, 114], []],
  [[], [26, 114]],
  [[70], [26, 114]],
  [[], [26, 70, 114]],
  [[48], [26, 70, 114]],
  [
    [48, 92],
    [26, 70, 114],
  ],
  [[70], [24, 54.5, 85.5, 116]],
  [
    [39, 101],
    [24, 54.5, 85.5, 116],
  ],
];

function pips(count: number, suit: Suit): Layer[] {
  const [middle, sides] = PIP_ROWS[count - 2];
  const size = count < 4 ? 1.25 : count < 7 ? 1.02 : count < 9 ? 0.9 : 0.82;
  const pip = (x: number, y: number) =>
    placed(flat(SUIT_SHAPES[suit], SUIT), x, y, size, y > 70 ? 180 : 0);
  return [...middle.map((y) => pip(0, y)), ...sides.flatMap((y) => [pip(-15, y), pip(15, y)])];
}

function draw(card: string): Layer[] {
  const suit = suitOf(card);
  const count = pointsOf(card);
  if (count) return count === 1 ? ace(suit) : pips(count, suit);
  return [...cameo, ...COURTS[rankOf(card)](suit, SKINS[suit])];
}

const drawn: Record<string, Layer[]> = {};

/** What lies between a card's corners. */
export const picture = (card: string) => (drawn[card] ??= draw(card));
