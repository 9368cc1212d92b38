import { expect, test, vi } from 'vitest';
import { listOf, noun, t, type MessageKey } from '.';

vi.mock('./bundled', () => {
  document.documentElement.lang = 'uk';
  return {
    default: {
      cards: {
        '=1': 'одна карта',
        one: '{count} карта',
        few: '{count} карти',
        many: '{count} карт',
        other: '{count} карти',
      },
      score: '{score} {score|one=очко|few=очки|many=очок|other=очка}',
      lead: '{name} {score}',
      hearts: { other: 'чирва', m: 'чирвовий', f: 'чирвова' },
      jack: { other: '{suit:m} валет', gender: 'm' },
      queen: { other: '{suit:f} дама', gender: 'f' },
      left: '{cards} {cards|f=пішла|plural=пішли|other=пішов}',
    },
  };
});

const key = (name: string) => name as MessageKey;

test('a count picks its plural form, and an exact one comes first', () => {
  expect([1, 3, 11, 21, 1.5].map((count) => t(key('cards'), { count }))).toEqual([
    'одна карта',
    '3 карти',
    '11 карт',
    '21 карта',
    '1,5 карти',
  ]);
});

test('a word agrees with any number, which is grouped from five digits', () => {
  expect([2, 1500, 12001].map((score) => t(key('score'), { score }))).toEqual([
    '2 очки',
    '1500 очок',
    '12\u00a0001 очко',
  ]);
});

test('a right-to-left name is isolated, and no other', () => {
  expect(['שרה', 'Олена'].map((name) => t(key('lead'), { name, score: 3 }))).toEqual([
    '\u2068שרה\u2069 3',
    'Олена 3',
  ]);
  expect(listOf(['שרה', 'محمد'])()).toBe('\u2068שרה\u2069 і \u2068محمد\u2069');
});

test('words agree with the gender of a card, and with a list of them', () => {
  const [jack, queen] = ['jack', 'queen'].map((name) =>
    noun(key(name), { suit: noun(key('hearts')) }),
  );
  const lists = [[jack], [queen], [queen, jack]];
  expect(lists.map((cards) => t(key('left'), { cards: listOf(cards) }))).toEqual([
    'чирвовий валет пішов',
    'чирвова дама пішла',
    'чирвова дама і чирвовий валет пішли',
  ]);
});
