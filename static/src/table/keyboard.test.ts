import { expect, it } from 'vitest';
import { keyOf } from './keyboard';

it.each([
  ['a Greek delta', 'δ', 'KeyD', false, 'D'],
  ['a Cyrillic ze', 'з', 'KeyP', false, 'P'],
  ['a Latin letter, wherever the layout puts it', 'e', 'KeyD', false, 'E'],
  ['punctuation in the place of a letter', '.', 'KeyE', false, '.'],
  ['the French top row', 'é', 'Digit2', false, '2'],
  ['a question mark over a digit', '?', 'Digit7', true, '?'],
  ['a named key', 'Escape', 'Escape', false, 'ESCAPE'],
])('reads %s', (_, key, code, shiftKey, expected) => {
  expect(keyOf({ key, code, shiftKey })).toBe(expected);
});
