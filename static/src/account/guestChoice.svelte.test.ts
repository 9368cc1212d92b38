import { expect, test, vi } from 'vitest';
import { ApiError } from '../api/errors';
import { GuestChoice } from './guestChoice.svelte';

test.each([
  ['guest_games_left', 'leave'],
  ['invalid_credentials', 'require'],
])('after %s, the next try says %s', async (code, next) => {
  const choice = new GuestChoice();
  const send = vi.fn().mockRejectedValueOnce(new ApiError(code));
  await expect(choice.signIn(send)).rejects.toMatchObject({ code });
  await choice.signIn(send);
  expect(send.mock.calls).toEqual([['require'], [next]]);
});
