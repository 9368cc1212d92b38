import { expect, it } from 'vitest';
import type { Game } from '../lobby/types';
import { nextLevel } from './nextLevel';

const WINNERS: Record<string, number | null> = { won: 0, lost: 1, drew: null };

/** Games such as "won Drifter", newest first. Each one's id is its place in the list. */
function history(games: string[]): Game[] {
  return games.map((game, index) => {
    const [result, username] = game.split(' ');
    const players = [
      { username: 'north', kind: 'guest' },
      { username, kind: 'bot' },
    ];
    return {
      game_id: `${index}`,
      players,
      outcome: { winner: WINNERS[result] },
    } as unknown as Game;
  });
}

const thrice = (game: string) => [game, game, game];

it.each([
  [thrice('won Hatchling'), { level: 2, harder: true }],
  [[...thrice('lost Kraken'), 'won Hunter'], { level: 3, harder: false }],
  [thrice('won Kraken'), null],
  [thrice('lost Hatchling'), null],
  [thrice('drew Drifter'), null],
  [['won Drifter', 'won Drifter'], null],
  [['won Drifter', 'lost Drifter', 'won Drifter'], null],
  [['won Drifter', 'won Hatchling', 'won Hatchling'], null],
])('after %j suggests %j', (games, expected) => {
  expect(nextLevel('0', history(games))).toEqual(expected);
});

it('suggests nothing on the page of an older game', () => {
  expect(nextLevel('1', history(thrice('won Hatchling')))).toBeNull();
});

it('leaves out games played on from a replay', () => {
  const games = history(['won Drifter', 'lost Drifter', 'won Drifter', 'won Drifter']);
  games[1].first_ply = 12;
  expect(nextLevel('0', games)).toEqual({ level: 3, harder: true });
});
