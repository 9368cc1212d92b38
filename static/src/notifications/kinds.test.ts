import { expect, test, vi } from 'vitest';
import { describe, type Notification } from './kinds';

vi.mock('../session.svelte', () => ({ session: { me: { username: 'me' } } }));

const told = (kind: string, params: Notification['params'], player: string | null = 'rival') =>
  describe({ kind, params, player, game_id: 'g' } as Notification);

test('a game says who won, why, and what it did to the rating', () => {
  const params = { result: 'win', reason: 'timeout', rating: 1512, rating_change: 12 };
  expect(told('game_over', params)).toMatchObject({
    title: 'You beat rival',
    text: 'Your opponent ran out of time. Your rating went to 1512 (+12).',
    href: '/game/g',
  });
});

test('only who failed to come is blamed for a game that was called off', () => {
  const calledOff = (no_show: boolean) => told('game_over', { reason: 'aborted', no_show }).text;
  expect(calledOff(true)).toBe('You did not take your seat in time.');
  expect(calledOff(false)).toBe('');
});

test('a deleted opponent and the computer are both named', () => {
  const lost = { result: 'loss', reason: 'goal' };
  expect(told('game_over', lost, null).title).toBe('You lost to Deleted player');
  expect(told('game_over', { ...lost, computer: 'Kraken' }, null).title).toBe('You lost to Kraken');
});

test.each(['newer', 'constructor'])('the unknown kind %s still leads to its game', (kind) => {
  expect(told(kind, {})).toMatchObject({ title: 'You have a new notification', href: '/game/g' });
});
