import { expect, it } from 'vitest';
import { resultText } from './games';
import type { OwnGame } from './types';

it.each([
  [{ best_of: 3, winner: 1 }, 'You lost the series'],
  [{ best_of: 3, winner: 0 }, 'You won the series'],
  [{ best_of: 3, winner: null }, 'You won'],
  [{ best_of: 1, winner: 0 }, 'You won'],
])('tells the winner of the last game how the series ended: %j', (series, text) => {
  expect(resultText({ seat: 0, game: { series, outcome: { winner: 0 } } } as OwnGame)).toBe(text);
});
