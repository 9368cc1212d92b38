/**
 * Gives each built file the English messages that its own code mentions, so that a page or a lazily
 * loaded component brings its text along and a visitor downloads no other.
 */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rollup } from 'vite';

const ENGLISH = `${import.meta.dirname}/../src/i18n/en`;
/** `cuttle review` says these too, so they are kept with the server's text. */
const REASONS = `${import.meta.dirname}/../../src/cuttle/i18n/en/reasons.json`;
const LOADED = '(globalThis.cuttleMessages ??= {})';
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

export function messages(): Plugin {
  const catalogue = { ...readCatalogue(), ...JSON.parse(readFileSync(REASONS, 'utf8')) };
  const keysOf = ({ modules }: Rollup.RenderedChunk) => {
    const sources = Object.entries(modules).filter(([id]) => /\.(ts|svelte)$/.test(id));
    return keysMentioned(sources.map(([, { code }]) => code).join('\n'), Object.keys(catalogue));
  };
  return {
    name: 'messages',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id.endsWith('/src/i18n/bundled.ts') ? `export default ${LOADED};` : null),

    renderChunk(code, chunk, _options, { chunks }) {
      // A file's imports run before it, so their messages are there already.
      const imported = chunk.imports.flatMap((file) => keysOf(chunks[file]));
      const own = keysOf(chunk).filter((key) => !imported.includes(key));
      if (!own.length) return null;
      const added = Object.fromEntries(own.map((key) => [key, catalogue[key]]));
      return `Object.assign(${LOADED}, ${JSON.stringify(added)});\n${code}`;
    },
  };
}
