import { SUIT_SHAPES } from '../glyphs';
import type { Suit } from '../names';
import * as pen from './pen';

const { arm, beads, flat, line, oval, pair, placed, symmetric } = pen;
const { BRASS, CORAL, IVORY, OLD_BRASS, SUIT } = pen;

const ring = (rx: number, ry = rx) => `M0 ${70 - ry}a${rx} ${ry} 0 1 0 .01 0Z`;

/** The oval of sea behind a court card's creature. */
export const cameo: pen.Layer[] = [
  { ...line(ring(33, 61), OLD_BRASS, 1.6), fill: 'var(--sea)' },
  beads(ring(30, 58), BRASS, 0.9, 3),
];

const cuttlefish = (water: string, fin: string): pen.Layer[] => [
  flat(
    symmetric(
      '0 35 5 38 9 38 10 43 15 45 13 49 15 52 19 56 15 59 16 62 19 67 14 70 10 71 6 71 3 71 0 71',
    ),
    fin,
  ),
  flat(
    pair(
      arm('M7 78C10 88 20 88 19 81 18 77 14 79 16 81', 3) +
        arm('M4 80C5 90 8 97 12 95 15 93 12 90 11 92', 3),
    ),
    BRASS,
  ),
  flat(pair(arm('M1.5 80C3 90 0 98 4 104', 2.4)), IVORY),
  flat(symmetric('0 39 9 44 13 58 10 69 14 72 13 79 8 82 5 84 3 84 0 84'), IVORY),
  line('M-4 49Q0 52 4 49M-6 55Q0 59 6 55M-7 61Q0 66 7 61', fin, 1.4),
  flat(pair(oval(6.5, 75, 3.4)), water),
  line(pair('M4.6 74.400Q5.5 77.5 6.5 75.2 7.5 77.5 8.4 74.4'), BRASS, 0.9),
];

/** The suit, with a cuttlefish in it, as the hub of a compass rose. */
export function ace(suit: Suit): pen.Layer[] {
  const arms =
    arm('M0 101C4 116 22 118 24 108 25 101 16 101 18 107', 3) +
    arm('M0 101C0 112 2 122 9 123 15 123 14 116 10 118', 2);
  return [
    flat(symmetric('0 16 4 39 22 48 31 66 45 70 31 74 22 92 4 101 0 129', 'L'), BRASS),
    flat('M0 16 4 39H0ZM45 70 31 74V70ZM-45 70 -31 66V70ZM0 129 -4 101H0Z', OLD_BRASS),
    flat(pair(arms), OLD_BRASS),
    flat(pair(arm('M0 39C4 26 17 24 18 31 19 37 11 37 13 32', 2.4)), OLD_BRASS),
    { ...line(ring(33), OLD_BRASS, 1.4), fill: IVORY },
    beads(ring(30), OLD_BRASS, 1.2, 3.14),
    placed(flat(SUIT_SHAPES[suit], SUIT), 0, suit === 'H' ? 72 : 69, 2.15),
    ...cuttlefish(SUIT, BRASS).map((layer) => placed(layer, 0, suit === 'H' ? 53.5 : 47, 0.31)),
  ];
}

const SCALE = 'a6 6 0 0 0 12 0';
const SCALE_ROWS = [SCALE.repeat(7), `m0 6a6 6 0 0 0 6-6${SCALE.repeat(6)}a6 6 0 0 0 6 6`];
const scales = Array.from({ length: 20 }, (_, i) => `M-42 ${10 + i * 6}${SCALE_ROWS[i % 2]}`);

const DEEP = '#0f4650';
const frame = (inset: number, r: number) =>
  `M${inset - 50} ${inset + r}q0-${r} ${r}-${r}H${50 - inset - r}q${r} 0 ${r} ${r}V${140 - inset - r}q0 ${r}-${r} ${r}H${inset + r - 50}q-${r} 0-${r}-${r}Z`;

export const back: pen.Layer[] = [
  flat(frame(4, 6), DEEP),
  line(scales.join(''), '#2b7c82', 0.9),
  line(frame(8, 4), BRASS, 1),
  { ...line(symmetric('0 20 12 32 30 48 30 70 30 92 12 108 0 120'), BRASS, 1.6), fill: DEEP },
  beads(symmetric('0 25 11 36 26.5 50 26.5 70 26.5 90 11 104 0 115'), BRASS, 1, 3),
  ...cuttlefish(DEEP, CORAL),
];
