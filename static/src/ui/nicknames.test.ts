import { expect, test } from 'vitest';
import { asNickname } from './nicknames';

test('an ordinary name becomes a nickname, and the rest is left for the server to refuse', () => {
  const typed = [' Mary  Ann ', 'Zoë B.', 'O’Brien', 'pearl-2', '<b>'];
  expect(typed.map(asNickname)).toEqual(['Mary_Ann', 'Zoe_B', 'OBrien', 'pearl-2', '<b>']);
});
