import { expect, test } from 'vitest';
import { matchRoute, withoutPunctuation } from './routes';

test.each(['.', ').', '!?', '%22', '%E2%80%A6', '%e3%80%82'])('a link loses its %s', (stuck) => {
  expect(withoutPunctuation(`https://a.test/join/abc${stuck}`)).toBe('https://a.test/join/abc');
});

test('a name keeps its own last character', () => {
  expect(withoutPunctuation('/player/a_b-')).toBe('/player/a_b-');
});

test('parameters are decoded, even badly encoded ones', () => {
  expect(matchRoute('/player/a%20b/')).toMatchObject({ page: 'Profile', params: { name: 'a b' } });
  expect(matchRoute('/player/%').params).toEqual({ name: '%' });
  expect(matchRoute('/nowhere').page).toBe('NotFound');
});
