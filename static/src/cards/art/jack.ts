import { SUIT_SHAPES } from '../glyphs';
import type { Suit } from '../names';
import * as pen from './pen';

const { arm, beads, flat, inked, line, oval, pair, placed, symmetric } = pen;
const { BRASS, CORAL, INK, IVORY, OLD_BRASS } = pen;

const GRIN = inked('M-11 86Q2 90 13 83C10 96 -6 97 -11 86Z', IVORY);
const TEETH = line('M-5 88V93M1 88V94M7 86V92', INK, 0.6);

const DISGUISES: Record<Suit, pen.Layer[]> = {
  C: [
    inked('M-16 54C-17 36 15 36 16 54Z', '#d9a441'),
    inked('M-18 51Q0 46 18 51V58Q0 53 -18 58Z' + oval(0, 37, 4), IVORY),
    line('M-12 51V55M-6 50V54M0 50V54M6 50V54M12 51V55', OLD_BRASS),
    GRIN,
    TEETH,
  ],
  D: [
    inked('M-11 54 -14 29Q-2 25 10 28L10 53Z', '#3a3540'),
    inked('M-12 46 10 45V52L-11 53Z', BRASS),
    inked('M-21 53Q0 55 19 50C20 59 -20 62 -21 53Z', '#3a3540'),
    line('M-5 91Q2 95 8 89'),
    flat(pair(arm('M0 84C5 82 8 90 14 87 18 85 16 80 13 82', 2.6)), INK),
  ],
  H: [
    inked('M-4 48C-18 44 -22 32 -18 20 -6 26 -2 36 -4 48Z', IVORY),
    line('M-4 48Q-10 36 -15 26', OLD_BRASS, 0.7),
    inked('M-19 56Q-10 38 2 40Q10 44 22 55Q0 52 -19 59Z', '#4f9470'),
    inked('M-20 50Q0 49 22 55Q0 55 -18 60Z', '#356e55'),
    line('M-9 88Q3 96 12 85M10 84 14 86', INK, 1.3),
  ],
  S: [
    inked(symmetric('0 34 10 34 10 46 24 44 23 54 16 58 12 57 8 55 4 55 0 55'), '#3a3540'),
    line('M-21 47C-9 47 -9 37 0 37S9 47 21 47', BRASS, 1.2),
    placed(flat(SUIT_SHAPES.S, IVORY), 0, 47, 0.42),
    GRIN,
    flat('M1 88 7 86.500V92L1 94Z', BRASS),
    TEETH,
  ],
};

const CLAW = 'M0 9C-12 8 -12 -8 -3 -16 -4 -9 -2 -4 1 -2 4 -4 5 -8 5 -12 12 -6 10 8 0 9Z';
const LEGS = [
  'M20 88C30 84 38 90 39 100',
  'M18 93C28 92 32 100 31 110',
  'M13 97C22 99 24 106 21 115',
];
const COINS = [
  [-8, 121],
  [-8, 118.5],
  [9, 119],
  [2, 124],
  [2, 121.5],
  [2, 119],
  [2, 116.5],
];

/** A masked crab, making off with somebody's card. */
export function jack(suit: Suit, { light, dark }: pen.Skin): pen.Layer[] {
  const loot = (layer: pen.Layer, scale = 1) => placed(layer, 30, 29, scale, 14);
  return [
    line(oval(4, 21, 3.4) + oval(-4, 16.5, 1.6) + oval(12, 27, 1.4), IVORY, 0.8),
    flat(symmetric('0 107 9 107 16 109 22 113 17 124 9 130 0 130'), '#ecd6a4'),
    ...COINS.map(([x, y]) => ({ ...inked(oval(x, y, 4.6, 2.4), BRASS), width: 0.7 })),
    inked(pair(LEGS.map((spine) => arm(spine, 5)).join('')), dark),
    inked(arm('M19 82C34 78 34 64 30 46', 6) + arm('M-19 84C-30 86 -36 78 -33 64', 6), dark),
    loot(inked('M-9 -13H9V13H-9Z', IVORY)),
    loot(flat(SUIT_SHAPES[suit], pen.SUIT), 0.55),
    placed(inked(CLAW, light), 30, 51, 1, -4),
    placed(inked(pen.mirror(CLAW), light), -33, 69, 0.9, -6),
    inked(
      symmetric(
        '0 54 10 54 17 55 18 68 22 70 25 72 28 73 26 76 26 78 29 81 26 84 26 86 26 89 20 99 10 103 0 103',
      ),
      light,
    ),
    flat('M-23 91Q0 106 23 91C14 106 -14 106 -23 91Z', dark),
    beads(pair('M17 79 23 79M19 84 20 84'), dark, 1.8, 4),
    inked(symmetric('0 63 6 59 14 59 19 62 22 72 14 77 8 76 4 75 3 72 0 72'), INK),
    flat(pair('M3.5 67 15 64.500C17 74 5 76 3.5 67Z'), IVORY),
    flat(oval(-6.6, 69, 2.2) + oval(12, 68, 2.2), INK),
    inked('M-9 101Q0 104 9 101L0 110Z', CORAL),
    ...DISGUISES[suit],
  ];
}
