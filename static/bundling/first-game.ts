/**
 * Keeps a first visit small. What the home page and a game need travels in two files, because
 * many small ones compress worse and each pays for its own headers; the rest waits until wanted.
 */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rollup } from 'vite';

const SOURCE = `${import.meta.dirname}/../src`;
const FIRST_SOURCES = /^((api|cards|game|lobby|shell|table|ui)\/|pages\/(Home|Game)\.|[^/]+$)/;
const MENTION = /(?<=['"`])\w+\.([\w.]|\$\{.*?\})*/g;

const chunkOf: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const users = new Set([id]);
  for (const user of users) getModuleInfo(user)?.importers.forEach((each) => users.add(each));
  const usedBy = (file: string) => [...users].some((user) => user.endsWith(`/src/${file}`));
  if (usedBy('main.ts') || usedBy('pages/Home.svelte')) return 'index';
  if (usedBy('pages/Game.svelte'))
    return /\/src\/(game|table|pages)\//.test(id) ? 'table' : 'index';
};

/** Matches the message keys that those sources, or the rest, spell out whole or in a template. */
function keysMentioned(first: boolean): RegExp {
  const mentions = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(svelte|ts)$/.test(file))
    .filter((file) => FIRST_SOURCES.test(file.replaceAll('\\', '/')) === first)
    .flatMap((file) => readFileSync(`${SOURCE}/${file}`, 'utf8').match(MENTION) ?? [])
    .map((mention) => mention.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '.+'));
  return new RegExp(`^(${mentions.join('|')})`);
}

export function firstGame(): Plugin {
  const [first, others] = [keysMentioned(true), keysMentioned(false)];
  const canWait = (key: string) => others.test(key) && !first.test(key);
  return {
    name: 'first-game',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { rollupOptions: { output: { manualChunks: chunkOf } } } }),

    /** A catalogue imported with `?later` holds what only other pages use; with `?first`, the rest. */
    transform(code, id) {
      const part = /\.json\?(first|later)$/.exec(id)?.[1];
      if (!part) return;
      const wanted = Object.entries(JSON.parse(code)).filter(
        ([key]) => canWait(key) === (part === 'later'),
      );
      return JSON.stringify(Object.fromEntries(wanted));
    },
  };
}
