import { expect, test } from 'vitest';
import { newDraft, planOf, PRESETS, type Draft } from './draft';

const plan = (changes: Partial<Draft>, organiser = true) =>
  planOf({ ...newDraft(), ...changes }, organiser);

test('a league is a round robin that ends, and is never weekly or started by hand', () => {
  const league = plan({ ...PRESETS.league, scheduled: true, weekly: true, byHand: true });
  expect(league).toMatchObject({ format: 'round_robin', weekly: false, manual_rounds: false });
  expect(league.ends_at).toBeGreaterThan(league.starts_at ?? Infinity);
});

test('an arena drops the choices that it would be refused for', () => {
  expect(plan({ kind: 'arena', pace: 'real', bestOf: 5, rounds: 4 })).toMatchObject({
    real_cards: false,
    best_of: 1,
    rounds: null,
    minutes: 60,
  });
});

test("a rated one has the ladder's rules and no guests, and only an organiser makes it", () => {
  const draft = { rated: true, rules: 'classic', scheduled: true } as const;
  expect(plan(draft)).toMatchObject({ rated: true, rules: 'cttl', guests: false, listed: true });
  expect(plan(draft, false)).toMatchObject({ rated: false, rules: 'classic', listed: false });
  expect(plan({ ...draft, pace: 'days' })).toMatchObject({ rated: false, days: 3 });
});

test("a typed time is in the device's zone", () => {
  const { starts_at } = plan({ scheduled: true, starts: '2030-03-01T19:30' });
  expect(starts_at).toBe(new Date(2030, 2, 1, 19, 30).getTime() / 1000);
});
