/** Reading the catalogue, and finding which of its messages some code mentions. */
import { readdirSync, readFileSync } from 'node:fs';

const ENGLISH = `${import.meta.dirname}/../src/i18n/en`;
const MENTION = /(?<=['"`])\w+\.([\w.-]|\$\{.*?\})*/g;

/** Every area's messages. Two areas may not define one key. */
export function readCatalogue(folder = ENGLISH): Record<string, unknown> {
  const catalogue: Record<string, unknown> = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const area = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));
    const repeated = Object.keys(area).find((key) => key in catalogue);
    if (repeated) throw new Error(`${file} repeats the message key ${repeated}`);
    Object.assign(catalogue, area);
  }
  return catalogue;
}

/** The keys that `code` spells out, whole or in a template, and the keys under those. */
export function keysMentioned(code: string, keys: string[]): string[] {
  const patterns = [...new Set(code.match(MENTION))].map((mention) =>
    mention.replace(/\$\{.*?\}|\./g, (part) => (part === '.' ? '\\.' : '.*')),
  );
  const mentioned = new RegExp(`^(${patterns.join('|')})(\\.|$)`);
  return keys.filter((key) => mentioned.test(key));
}
