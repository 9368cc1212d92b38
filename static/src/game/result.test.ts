import { describe, expect, it } from 'vitest';
import { milestonesOf, standingText } from './milestones';
import { canPlayOn, rematchStatus } from './rematch';
import type { RatingChange, Snapshot } from './types';
import { describeResult, scoreLine } from './wording';

const north = { username: 'north', kind: 'member' };
const south = { username: 'south', kind: 'member' };
const RUN = { best_of: null, wins: [0, 0], tally: [0, 0], over: false, winner: null };
const NO_OFFERS = { offers: [false, false], declined: null, ended: null, barred: [null, null] };

/** A game that north, who is reading, has won. */
function finished(changes: object = {}): Snapshot {
  const view = { scores: [22, 9], goals: [21, 14] };
  const outcome = { winner: 0, reason: 'goal' };
  const game = { seat: 0, players: [north, south], series: RUN, rematch: NO_OFFERS, ply: 20 };
  return { ...game, view, outcome, ...changes } as unknown as Snapshot;
}

describe('the result', () => {
  it('speaks to each reader', () => {
    expect([0, 1].map((seat) => describeResult(finished({ seat })))).toEqual([
      { title: 'You won', why: 'You reached the goal: 22 of 21.' },
      { title: 'north won', why: 'north reached the goal: 22 of 21.' },
    ]);
  });

  it('gives a series to the player who stayed, whoever won its last game', () => {
    const series = { ...RUN, best_of: 3, wins: [1, 0], over: true, winner: 1, forfeited: true };
    expect(describeResult(finished({ series }))).toEqual({
      title: 'south won the series',
      why: 'You left the series.',
    });
  });

  it.each([
    [{ by: 0, absent: [true, false] }, 'You called it off.'],
    [{ by: 1, absent: [false, true] }, 'south called it off.'],
    [{ by: null, absent: [true, false] }, 'You did not take your seat in time.'],
    [{ by: null, absent: [false, true] }, 'south did not take their seat in time.'],
    [{ by: null, absent: [true, true] }, 'Neither player took their seat in time.'],
    [undefined, 'It has no result.'],
  ])('says why a game was called off: %j', (called_off, why) => {
    const outcome = { winner: null, reason: 'aborted' };
    expect(describeResult(finished({ outcome, called_off }))).toEqual({
      title: 'Game called off',
      why,
    });
  });

  it('gives the score from the reader’s side, once there is one', () => {
    const score = (series: object) =>
      scoreLine(finished({ seat: 1, series: { ...RUN, ...series } }));
    expect([score({}), score({ wins: [2, 1] }), score({ best_of: 3 })]).toEqual([
      '',
      'Games 1–2',
      'Best of 3: 0–0',
    ]);
  });
});

describe('a rematch', () => {
  it.each([
    [{}, ''],
    [{ offers: [false, true] }, 'south wants a rematch.'],
    [{ offers: [true, false] }, 'Waiting for south'],
    [{ declined: 1 }, 'south declined.'],
    [{ ended: { seat: 1, reason: 'left' } }, 'south has left.'],
    [{ ended: { seat: 1, reason: 'playing' } }, 'south has started another game.'],
    [{ ended: { seat: 0, reason: 'playing' } }, 'The offer ended when you started another game.'],
    [
      { declined: 1, barred: ['too_many_offers', null] },
      'You have offered three times in a row. The next offer must come from south.',
    ],
  ])('says where it stands: %j', (state, text) => {
    expect(rematchStatus(finished({ rematch: { ...NO_OFFERS, ...state } }))).toBe(text);
  });

  it('is not offered against a deleted account', () => {
    const game = finished({ players: [north, { username: 'Deleted1', kind: 'deleted' }] });
    expect([canPlayOn(finished()), canPlayOn(game)]).toEqual([true, false]);
    expect(rematchStatus(game)).toBe('Your opponent has deleted their account.');
  });
});

it.each([
  [{ games_needed: 12 }, [], 'About 12 more rated games to be ranked'],
  [{ became_ranked: true, rank: 7 }, ['You are now ranked: #7!'], ''],
  [{ became_ranked: true }, ['You are now ranked!'], ''],
  [
    { rank_before: 9, rank: 7, new_peak: true },
    ['New rank: #7, up from #9', 'New peak rating'],
    '',
  ],
  [{ rank_before: 2, rank: 1 }, ['You are #1 in the club!'], ''],
  [{ rank_before: 1, rank: 1 }, [], 'Rank #1'],
  [{ rank_before: 7, rank: 9 }, [], 'Rank #9'],
  [{}, [], ''],
])('marks what a rated game did for its player: %j', (facts, milestones, standing) => {
  const change = { before: 1500, after: 1510, ...facts } as RatingChange;
  expect(milestonesOf(change).map(({ text }) => text)).toEqual(milestones);
  expect(standingText(change)).toBe(standing);
});
