/**
 * Keeps a first visit small. What the home page and a game import travels in two files, because
 * many small ones compress worse and each pays for its own headers; the rest waits until wanted.
 */
import type { Rollup } from 'vite';

export const firstGameChunks: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const users = new Set([id]);
  for (const user of users) getModuleInfo(user)?.importers.forEach((each) => users.add(each));
  const usedBy = (file: string) => [...users].some((user) => user.endsWith(`/src/${file}`));
  if (usedBy('main.ts') || usedBy('pages/Home.svelte')) return 'index';
  if (usedBy('pages/Game.svelte'))
    return /\/src\/(game|table|pages)\//.test(id) ? 'table' : 'index';
};
