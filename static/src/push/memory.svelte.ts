import { readStored, writeStored } from '../stored';

const KEY = 'push';
const storage = () => localStorage;

let saved = $state.raw(readStored(storage, KEY, { owner: '', endpoint: '', declinedAt: 0 }));

/** What this browser remembers: who turned push on here, where it goes, and the last "Not now". */
export const memory = {
  get current() {
    return saved;
  },
  save(changes: Partial<typeof saved>): void {
    saved = { ...saved, ...changes };
    writeStored(storage, KEY, saved);
  },
};
