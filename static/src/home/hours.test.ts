import { expect, test } from 'vitest';
import { usualHours } from './hours';

/** Games on a day of June 2026, at an hour of this machine's own zone. The 3rd is a Wednesday. */
const period = (day: number, hour: number, games: number) => ({
  starts_at: new Date(2026, 5, day, hour, 15).getTime() / 1000,
  games,
});

test('a game or two say nothing about usual hours', () => {
  expect(usualHours([])).toBeNull();
  expect(usualHours([period(3, 20, 2)])).toBeNull();
});

test('the busiest stretch may run past midnight', () => {
  const hours = usualHours([period(1, 12, 6), period(2, 23, 4), period(3, 0, 3), period(4, 1, 2)]);
  expect(hours?.busiest).toEqual([23, 0, 1]);
  expect(hours?.games[12]).toBe(6);
  expect(hours?.day).toBeNull();
});

test('empty hours at either end are left out of it', () => {
  expect(usualHours([period(3, 20, 9)])?.busiest).toEqual([20]);
});

test('a day is named only when people come back on it', () => {
  expect(usualHours([period(3, 20, 9), period(4, 20, 1)])?.day).toBeNull();
  expect(usualHours([period(3, 20, 5), period(4, 20, 1), period(10, 19, 4)])?.day?.getDay()).toBe(
    3,
  );
});
