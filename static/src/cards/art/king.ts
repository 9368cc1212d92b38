import { SUIT_SHAPES } from '../glyphs';
import type { Suit } from '../names';
import * as pen from './pen';

const { arm, beads, flat, inked, line, oval, pair, placed, symmetric } = pen;
const { BRASS, CORAL, INK, IVORY, OLD_BRASS, SUIT } = pen;

const staff = inked('M32 44H35V118H32Z', BRASS);

const REGALIA: Record<
  Suit,
  { crown: string; markings: string; brows: string; holds: pen.Layer[] }
> = {
  C: {
    crown: symmetric('0 8 4 13 3 20 8 20 8 12 16 13 13 32 0 32', 'L'),
    markings: pair(oval(5, 39, 2) + oval(11, 45, 1.7) + oval(4, 47, 2.4) + oval(12, 52, 1.3)),
    brows: 'M4 58C9 54 16 53 21 57 22 58 24 58 25 56',
    holds: [staff, placed(inked(SUIT_SHAPES.C, BRASS), 33.5, 38, 0.9)],
  },
  D: {
    crown: symmetric('0 7 5 19 9 12 11 21 17 15 13 32 0 32', 'L'),
    markings: pair(
      'M0 35 3 39 0 43ZM7 39 10 43 7 47 4 43ZM0 44 3 48 0 52ZM12 47 14 50 12 53 10 50Z',
    ),
    brows: 'M5 57C8 52 15 51 19 54 21 55 22 55 23 55',
    holds: [
      staff,
      inked('M28 29H39L43 35 33.5 47 24 35Z', '#bfe9ee'),
      line('M24 35H43M31 29 29 35 33.5 47 38 35 36 29', INK, 0.6),
      line(oval(12, 67, 8) + 'M19 71Q25 80 21 90', OLD_BRASS, 1.4),
    ],
  },
  H: {
    crown: symmetric('0 10 3 12 3 16 3 17 9 10 24 14 13 27 13 29 13 31 13 32 9 32 4 32 0 32'),
    markings: pair(
      'M0 37Q5 39 11 36Q6 42 0 40ZM0 43Q7 46 14 42Q8 49 0 46ZM0 49Q8 52 15 48Q8 55 0 52Z',
    ),
    brows: 'M4 55C9 53 15 54 19 57 21 59 23 60 24 59',
    holds: [
      inked('M30.5 82V34L33.5 26 36.5 34V82Z', '#dfe8e6'),
      line('M33.5 34V82', INK, 0.5),
      inked('M32 84H35V108H32ZM25 81H42V85H25Z' + oval(33.5, 110, 3), BRASS),
    ],
  },
  S: {
    crown: symmetric('0 5 4 22 8 10 10 23 17 10 13 32 0 32', 'L'),
    markings: pair('M0 39 11 35 0 42ZM0 45 14 40 0 48ZM0 51 15 46 0 54Z'),
    brows: 'M3 61C8 59 14 55 18 53 20 52 22 51 23 49',
    holds: [
      staff,
      inked(
        'M32 46Q24 45 25 33H23L26.5 25 29.5 33H28Q27 42 32 42V29H30L33.5 20 37 29H35V42Q40 42 39 33H37.500L40.5 25 44 33H42Q43 45 35 46Z',
        BRASS,
      ),
    ],
  },
};

const BEARD = [
  'M11 78C20 90 14 100 19 108 22 113 27 110 24 106',
  'M6 80C12 94 6 106 10 116 12 122 19 120 16 115',
  'M2 82C5 96 2 108 3 117 3 123 5 127 9 126',
];

/** A cuttlefish, whose fin is his cape and whose arms are his beard. */
export function king(suit: Suit, { light, dark }: pen.Skin): pen.Layer[] {
  const { crown, markings, brows, holds } = REGALIA[suit];
  const cape = symmetric(
    '0 27 8 27 16 25 17 32 23 32 23 37 22 40 28 42 27 47 25 50 31 53 29 58 26 60 30 66 24 70 18 68 12 68 6 68 0 68',
  );
  return [
    inked(cape, IVORY),
    line(pair('M17 37 19 36M19 46 23 45M20 55 25 55'), INK, 1.3),
    inked(symmetric('0 26 13 26 18 42 17 62 12 62 6 62 0 62'), light),
    flat(markings, dark),
    inked(arm('M-12 80C-24 96 -40 94 -38 82 -37 75 -29 77 -32 82', 5), dark),
    inked(arm('M12 80C16 96 24 100 33 96', 5), dark),
    ...BEARD.map((spine, i) => inked(pair(arm(spine, 7)), i % 2 ? dark : light)),
    inked(symmetric('0 56 8 54 21 55 21 67 21 76 15 78 13 84 8 87 4 88 0 88'), light),
    inked(pair(oval(12, 67, 6.4)), IVORY),
    line(pair('M8 65.500C9 71 11 70 12 67 13 70 15 71 16 65.5'), INK, 2),
    inked(pair('M5.4 65C6 58 18 58 18.6 65Q12 62 5.4 65Z'), dark),
    inked(pair(arm(brows, 3.4)), IVORY),
    inked(pair(arm('M0 78C8 75 10 87 20 85 28 83 26 74 21 78', 6.4)), IVORY),
    inked(oval(0, 76, 3.6, 3), dark),
    ...holds,
    inked(oval(33.5, 93, 4.4, 2.2) + oval(33.5, 97.4, 4.4, 2.2), dark),
    inked(crown, BRASS),
    inked('M-14 29Q0 26 14 29V34Q0 31 -14 34Z', OLD_BRASS),
    beads('M-10 31Q0 28.5 11 31', CORAL, 2.4, 5),
    placed(flat(SUIT_SHAPES[suit], SUIT), 0, 22, 0.34),
  ];
}
