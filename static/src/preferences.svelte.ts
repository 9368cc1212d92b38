import { site } from './site.svelte';
import { readStored, writeStored } from './stored';

const KEY = 'cuttle.preferences';
const DEFAULTS = {
  theme: 'system' as 'system' | 'light' | 'dark',
  fourColour: false,
  sound: true,
  autoDecline: false,
  confirmMoves: true,
  mutePhrases: false,
  seekAlert: false,
  botLevel: 1,
  botRules: site.ranked_rules,
};

const read = () => readStored(() => localStorage, KEY, DEFAULTS);

/** This browser's preferences. Assign to change one: it is saved, and other tabs follow. */
export const preferences = $state(read());

addEventListener('storage', ({ key }) => key === KEY && Object.assign(preferences, read()));

$effect.root(() => {
  $effect(() => {
    writeStored(() => localStorage, KEY, preferences);
    document.documentElement.dataset.theme = preferences.theme;
  });
});
