import { expect, test } from 'vitest';
import { isUrgent, timeLeftText } from './time';

test.each([
  [3 * 86400, '3d'],
  [3 * 86400 - 1, '2d 23h'],
  [86400 - 1, '23h 59m'],
  [3599, '59m'],
  [20, '0m'],
])('%i seconds read as %s', (seconds, text) => {
  expect(timeLeftText(seconds)).toBe(text);
});

test('the last fifth is urgent', () => {
  expect([17280, 17279].map((seconds) => isUrgent(seconds, 1))).toEqual([false, true]);
});
