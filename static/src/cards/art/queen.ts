import { SUIT_SHAPES } from '../glyphs';
import type { Suit } from '../names';
import * as pen from './pen';

const { arm, beads, flat, inked, line, mirror, oval, pair, placed, symmetric } = pen;
const { BRASS, CORAL, INK, IVORY, SUIT } = pen;

const LASHES = 'M4 55Q10 50 15 53L18 50.500M13 52 15 49';

function openEyes(lid: string, gaze: number): pen.Layer[] {
  return [
    inked(pair('M4 56C5 47 15 47 16 54 15 61 6 61 4 56Z'), IVORY),
    flat(oval(gaze - 9.5, 55.5, 3) + oval(gaze + 9.5, 55.5, 3), INK),
    flat(oval(gaze - 8.5, 55, 0.9) + oval(gaze + 10.5, 55, 0.9), IVORY),
    flat(pair('M4 55C5 46 15 46 16 53Q10 50 4 55Z'), lid),
    line(pair(LASHES), INK, 1.3),
  ];
}

const FINERY: Record<Suit, { tiara: string; eyes: pen.Layer[]; holds: pen.Layer[] }> = {
  C: {
    tiara: symmetric('0 9 4 9 6 12 5 15 9 9 15 15 11 20 18 17 20 25 13 31 8 28 4 28 0 28'),
    eyes: [...openEyes('#3f8f7a', 1.6), line('M-15 45Q-10 43 -5 46M5 44Q10 39 15 43')],
    holds: [
      inked('M34 62 22 43Q23 37 28 38 30 33 35 36 40 34 41 40 46 41 45 46Z', IVORY),
      line('M28 38 34 62 35 36M41 40 34 62', CORAL),
    ],
  },
  D: {
    tiara: symmetric('0 7 6 18 11 13 11 22 18 20 13 31 0 28', 'L'),
    eyes: [...openEyes('#5aa7c7', 2.2), line(pair('M5 44Q10 40 15 44') + 'M8 65h.1', INK, 1.2)],
    holds: [
      inked('M33 50H36V70H33Z' + oval(34.5, 42, 8, 10), BRASS),
      inked(oval(34.5, 42, 5.4, 7.4), '#bfe9ee'),
      line('M32 42 36 38M33 46 37 42', IVORY),
    ],
  },
  H: {
    tiara: symmetric('0 13 3 6 13 10 8 20 12 22 15 20 17 17 18 23 15 27 13 31 8 28 4 28 0 28'),
    eyes: [
      line(
        pair('M4 54Q10 60 16 53M9 57 9 60M12 56.5 13 59.500M15 55 17 57M5 46Q10 43 15 46'),
        INK,
        1.3,
      ),
    ],
    holds: [
      inked('M33.5 46H35.500V70H33.500ZM35 57Q37 50 43 51Q42 57 35 57Z', '#5f9c6c'),
      inked('M27 36Q30 30 35 32 40 30 42 36C44 51 25 51 27 36Z', CORAL),
      line('M27 36Q37 38 37 46M42 36Q36 37 34 39M31 35Q35 33 38 35', INK, 0.7),
    ],
  },
  S: {
    tiara: symmetric('0 5 4 19 12 8 10 22 20 15 13 31 0 28', 'L'),
    eyes: [...openEyes('#4a3570', 0), line(pair('M4 48 13 42 17 44'), INK, 1.3)],
    holds: [
      inked('M33.5 46H35.500V74H33.500Z', BRASS),
      inked('M34 29 37 36 44 36 39 41 41 49 34 45 28 49 30 41 25 36 32 36Z', CORAL),
      flat(oval(34.4, 40, 1.4), IVORY),
    ],
  },
};

const GOWN = [
  'M9 76C20 84 24 98 33 96 41 94 38 84 32 88',
  'M7 78C14 90 10 104 18 111 25 116 30 107 23 105',
  'M3 78C7 94 1 108 5 120 8 129 18 125 13 119',
];
const RAISED = 'M10 76C24 84 38 78 37 66 36 58 28 62 33 66';

/** An octopus, whose arms are her gown. */
export function queen(suit: Suit, { light, dark }: pen.Skin): pen.Layer[] {
  const { tiara, eyes, holds } = FINERY[suit];
  const waving = mirror('M10 76C24 84 38 76 34 62 31 52 42 50 40 57');
  return [
    inked(
      symmetric('0 76 12 76 22 74 29 62 25 60 25 58 28 52 24 51 23 49 25 43 16 43 8 43 0 43'),
      IVORY,
    ),
    ...holds,
    inked(arm(RAISED, 7) + arm(waving, 7), light),
    beads(RAISED + waving, dark, 1.5, 4),
    ...GOWN.flatMap((spine, i) => [
      inked(pair(arm(spine, 9)), i % 2 ? dark : light),
      beads(pair(spine), i % 2 ? light : dark, 1.6, 4),
    ]),
    inked(
      symmetric('0 24 13 24 22 33 22 45 22 58 17 66 11 71 10 74 11 77 12 80 8 84 4 85 0 85'),
      light,
    ),
    flat(oval(-15, 38, 2) + oval(-10, 34, 1.3) + oval(-18, 43, 1) + oval(16, 38, 1.6), dark),
    flat(pair(oval(12, 62.5, 3, 1.8)), '#e4573f55'),
    ...eyes,
    flat(symmetric('0 65 2 62 3 65 5.5 65.5 3 69 2 69.5 0 69.5'), '#b3262c'),
    line('M-4 65.800Q0 67.2 4 65.8', INK, 0.5),
    beads('M-11 73Q0 83 12 72', INK, 4.4, 3.5),
    beads('M-11 73Q0 83 12 72', IVORY, 3, 3.5),
    inked(oval(0, 86, 6), IVORY),
    placed(flat(SUIT_SHAPES[suit], SUIT), 0, 86, 0.38),
    inked(tiara, BRASS),
    inked(oval(0, 21, 2.6, 3.2), SUIT),
    beads('M-10 27Q0 24 11 27', IVORY, 1.8, 4.05),
  ];
}
