import { expect, test } from 'vitest';
import { hasNickname } from '../ui/nicknames';
import { leadText } from '../ui/versus';
import { fromOtherSide, headlineOf, statsOf, type Rivalry } from './rivalry';

const RIVALRY = {
  players: [{ username: 'north' }, { username: 'south' }],
  games: [2, 5, 1],
  series: [0, 0],
  rated: { wins: 0, losses: 0, draws: 0 },
  casual: { wins: 2, losses: 5, draws: 1 },
  streak: -3,
  recent: ['win', 'draw', 'loss'],
  last_game: {},
} as Rivalry;
const [north, south] = RIVALRY.players;

test('a rivalry reads rightly from each side, and to a stranger', () => {
  const theirs = fromOtherSide(RIVALRY);
  expect(headlineOf(RIVALRY, true)).toBe('south leads you');
  expect(headlineOf(theirs, true)).toBe('You lead north');
  expect(headlineOf(RIVALRY, false)).toBe('south leads north');
  expect(headlineOf(theirs, false)).toBe('south leads north');
  expect(theirs.recent).toEqual(['loss', 'draw', 'win']);
  expect(fromOtherSide(theirs)).toEqual(RIVALRY);
});

test('two who have only drawn are level, and two who never played have not met', () => {
  expect(headlineOf({ ...RIVALRY, games: [0, 0, 1] }, true)).toBe('You and south are level');
  expect(headlineOf({ ...RIVALRY, games: [0, 0, 0], last_game: null }, false)).toBe(
    'north and south have yet to play',
  );
});

test('only what the two have played gets a tile', () => {
  expect(statsOf(RIVALRY, true)).toEqual([
    { name: 'Streak', value: '3 wins', note: 'For south' },
    { name: 'Unrated', value: '2–5', note: '8 games' },
  ]);
  expect(statsOf(fromOtherSide(RIVALRY), true)[0].note).toBe('For you');
});

test("a stranger hears the leader's score first", () => {
  expect(leadText(RIVALRY, [north, south], true)).toBe('You trail 2–5 all time');
  expect(leadText(RIVALRY, [north, south], false)).toBe('south leads 5–2 all time');
});

test('a bot account is labelled in each sentence', () => {
  const bot = { ...south, bot: true };
  const rivalry = { ...RIVALRY, players: [north, bot] } as Rivalry;
  expect(headlineOf(rivalry, true)).toBe('south (bot) leads you');
  expect(statsOf(rivalry, true)[0].note).toBe('For south (bot)');
  expect(leadText(rivalry, [north, bot], false)).toBe('south (bot) leads 5–2 all time');
});

test('only a name that a guest chose needs marking', () => {
  expect(hasNickname({ username: 'Pearl', kind: 'guest' })).toBe(true);
  expect(hasNickname({ username: 'Guest48213', kind: 'guest' })).toBe(false);
  expect(hasNickname({ username: 'Pearl', kind: 'member' })).toBe(false);
});
