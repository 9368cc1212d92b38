// @vitest-environment node
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { keysMentioned, readCatalogue } from './messages';

const KEYS = ['a.b', 'a.b.text', 'a.bc', 'c.one.end', 'c.two.end', 'c.two'];

test.each([
  ["t('a.b')", ['a.b', 'a.b.text']],
  ['t(`c.${kind}.end`)', ['c.one.end', 'c.two.end']],
  ['t(`c.${long ? `x` : name}`)', ['c.one.end', 'c.two.end', 'c.two']],
  ['a.b + c.two', []],
])('%s takes its messages along', (code, wanted) => {
  expect(keysMentioned(code, KEYS)).toEqual(wanted);
});

test('two areas may not define one key', () => {
  const folder = mkdtempSync(`${tmpdir()}/catalogue-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const area of ['one', 'two']) writeFileSync(`${folder}/${area}.json`, '{"a.b": "Text"}');
  expect(() => readCatalogue(folder)).toThrow('two.json repeats the message key a.b');
});
