import { serverAnswers } from '../api/probe';
import { readStored, writeStored } from '../stored';

const KEY = 'cuttle.reload';
const LEAST_GAP_MS = 15_000;

let attempt: Promise<boolean> | undefined;

async function reloadOnce(): Promise<boolean> {
  const { at } = readStored(() => sessionStorage, KEY, { at: 0 });
  if (Date.now() - at < LEAST_GAP_MS || !(await serverAnswers())) return false;
  const now = Date.now();
  writeStored(() => sessionStorage, KEY, { at: now });
  // Without a record of this attempt, a file that is missing for good would reload for ever.
  if (readStored(() => sessionStorage, KEY, { at: 0 }).at !== now) return false;
  location.reload();
  return true;
}

/**
 * An upgrade removes the files that an open tab has yet to fetch, and loading the page afresh brings
 * the new ones. False if the site is away, or if that has just been tried.
 */
export function reloadForNewFiles(): Promise<boolean> {
  return (attempt ??= reloadOnce().finally(() => (attempt = undefined)));
}

addEventListener('vite:preloadError', reloadForNewFiles);
