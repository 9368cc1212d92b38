import type { MessageKey } from '../i18n';

export interface Step {
  say: MessageKey;
  /** The moves that do what the coach asked. */
  right: string[];
  /** The coach's moves in answer. */
  replies?: string[];
  /** The learner finds the move alone, and it lights up only after a wrong one. */
  puzzle?: boolean;
  /** Said in place of the usual words after another move. */
  miss?: MessageKey;
}

export interface Lesson {
  name: 'points' | 'scuttle' | 'kings' | 'jacks' | 'queens' | 'oneoffs' | 'counters';
  /** The card that stands for it in the list of lessons. */
  emblem: string;
  /** By seat, the learner's first. */
  hands: [string, string];
  points: [string, string];
  /** The top of the deck. The cards that the lesson does not name lie below. */
  deck?: string;
  /** The coach's move, where the lesson starts on the coach's turn. */
  opening?: string;
  steps: Step[];
}

const KINGS = ['permanent KS', 'permanent KD'];
const JACKS = ['jack JH TS', 'jack JC TS'];
const TWOS = ['counter 2H', 'counter 2S'];

export const LESSONS: Lesson[] = [
  {
    name: 'points',
    emblem: '9H',
    hands: ['AD 3C 9H', '5C 6D 8C KH'],
    points: ['4S', '3D'],
    deck: 'TD',
    steps: [
      { say: 'learn.points.1', right: ['points 9H'], replies: ['points 5C'] },
      { say: 'learn.points.2', right: ['draw'], replies: ['points 6D'] },
      { say: 'learn.points.3', right: ['points TD'], puzzle: true },
    ],
  },
  {
    name: 'scuttle',
    emblem: 'TS',
    hands: ['6C 6H 9S', '4S 6D QC'],
    points: ['5H', 'TC 7D'],
    steps: [
      {
        say: 'learn.scuttle.1',
        right: ['scuttle 9S 7D'],
        replies: ['points 6D'],
        miss: 'learn.miss.danger',
      },
      { say: 'learn.scuttle.2', right: ['scuttle 6H 6D'], puzzle: true },
    ],
  },
  {
    name: 'kings',
    emblem: 'KS',
    hands: ['3C KD KS', '4D 5S 8C'],
    points: ['TH', '9C'],
    steps: [
      { say: 'learn.kings.1', right: KINGS, replies: ['points 8C'] },
      { say: 'learn.kings.2', right: KINGS, puzzle: true },
    ],
  },
  {
    name: 'jacks',
    emblem: 'JH',
    hands: ['3D JC JH', '5C 7H JS'],
    points: ['6H', '4D TS'],
    steps: [
      { say: 'learn.jacks.1', right: JACKS, replies: ['jack JS TS'] },
      { say: 'learn.jacks.2', right: JACKS, puzzle: true },
    ],
  },
  {
    name: 'queens',
    emblem: 'QD',
    hands: ['4C 8D QH', '3S 5C'],
    points: ['TS', '7C'],
    deck: 'JD',
    steps: [
      { say: 'learn.queens.1', right: ['permanent 8D'], replies: ['draw'] },
      { say: 'learn.queens.2', right: ['permanent QH'], replies: ['points 5C'] },
    ],
  },
  {
    name: 'oneoffs',
    emblem: 'AS',
    hands: ['AS 2D 5H', '4H 6S KC'],
    points: ['', 'TD 9C'],
    deck: '7S QS 8H',
    steps: [
      {
        say: 'learn.oneoffs.1',
        right: ['oneoff AS'],
        replies: ['resolve', 'permanent KC'],
        miss: 'learn.miss.danger',
      },
      { say: 'learn.oneoffs.2', right: ['oneoff 2D KC'], replies: ['resolve', 'points 6S'] },
      { say: 'learn.oneoffs.3', right: ['oneoff 5H'], replies: ['resolve'] },
    ],
  },
  {
    name: 'counters',
    emblem: '2H',
    hands: ['2H 2S 4D QC', 'AC 2C 7H'],
    points: ['TH 8S', '5D'],
    opening: 'oneoff AC',
    steps: [
      { say: 'learn.counters.1', right: TWOS, replies: ['counter 2C'], miss: 'learn.miss.ace' },
      { say: 'learn.counters.2', right: TWOS, replies: ['resolve'], miss: 'learn.miss.ace' },
      { say: 'learn.counters.3', right: ['points 4D'], puzzle: true },
    ],
  },
];
