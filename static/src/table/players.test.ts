import { expect, test } from 'vitest';
import { bareNameOf, nameOf, shortNameOf } from './players';

test('a bot account keeps its label, even when its name is cut short', () => {
  const bot = { username: 'Architeuthis_dux_2', bot: true };
  expect(bareNameOf(bot)).toBe('Architeuthis_dux_2');
  expect(nameOf(bot)).toBe('Architeuthis_dux_2 (bot)');
  expect(shortNameOf(bot)).toBe('Architeuthis_du… (bot)');
  expect(nameOf({ username: 'Kraken', kind: 'bot' })).toBe('Kraken');
});
