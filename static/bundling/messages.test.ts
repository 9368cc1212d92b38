// @vitest-environment node
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

test('the code mentions every message', () => {
  const src = `${import.meta.dirname}/../src`;
  const code = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.d)\.ts$|\.svelte$/.test(file))
    .map((file) => readFileSync(`${src}/${file}`, 'utf8'));
  const keys = Object.keys(readCatalogue());
  const used = new Set(keysMentioned(code.join('\n'), keys));
  // A key may also be put together from a quoted first part and a template's ending.
  const joined = (key: string, [first, last] = key.split('.')) =>
    key === `${first}.${last}` &&
    code.some((file) => file.includes(`'${first}'`) && file.includes(`}.${last}\``));
  expect(keys.filter((key) => !used.has(key) && !joined(key))).toEqual([]);
});
