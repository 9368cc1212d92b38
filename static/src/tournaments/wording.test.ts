import { expect, test } from 'vitest';
import type { Match } from './types';
import { matchFigures, matchNote, pointsText, stageText, timerText } from './wording';

const over = (more: Partial<Match>) =>
  ({ status: 'over', result: 'played', wins: [0, 0], winner_side: null, ...more }) as Match;

test('halves are written as halves', () => {
  expect([0, 0.5, 2.5, 3.25].map(pointsText)).toEqual(['0', '½', '2½', '3.25']);
  expect([0, 59.2, 600].map(timerText)).toEqual(['0:00', '1:00', '10:00']);
});

test("a match's figures never contradict its winner", () => {
  expect(matchFigures(over({ wins: [1, 2], winner_side: 1 }))).toEqual(['1', '2']);
  expect(matchFigures(over({ wins: [1, 0], winner_side: 1, result: 'conceded' }))).toEqual([
    '0',
    '1',
  ]);
  expect(matchFigures(over({}))).toEqual(['½', '½']);
  expect(matchFigures(over({ result: 'no_show' }))).toEqual(['0', '0']);
  expect(matchFigures(over({ status: 'playing' }))).toBeNull();
  expect(matchNote(over({ winner_side: 0, by_director: true }))).toBe('Entered by the director');
  expect(matchNote(over({ winner_side: 0, result: 'busy' }))).toMatch(/^Forfeit/);
});

test('a stage is named by how near the end it is', () => {
  const single = [3, 2, 1, 0].map((left) => stageText('winners', left, 4 - left, false));
  expect(single).toEqual(['Round 1', 'Quarter-finals', 'Semi-finals', 'Final']);
  expect(stageText('losers', 0, 4, true)).toBe('Second-chance final');
});
