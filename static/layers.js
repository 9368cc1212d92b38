/** The client's layers, as lint rules: a folder of src/ imports only from those listed before it. */
import { readdirSync } from 'node:fs';

/** "." is the modules directly in src/, such as the router, but for main.ts and App.svelte. */
const LAYERS = [
  ...['i18n', 'api', '.', 'ui', 'push', 'cards', 'table', 'lobby', 'friends', 'profile', 'series'],
  ...['leaderboard', 'game', 'replay', 'learn', 'rules', 'account', 'moderation'],
  ...['correspondence', 'tournaments', 'seasons', 'puzzles', 'home', 'notifications'],
  ...['shell', 'pages'],
];
const WITHOUT_CODE = ['assets', 'styles'];

const entries = readdirSync(new URL('src', import.meta.url), { withFileTypes: true });
const rootModules = entries.filter((each) => each.isFile()).map(({ name }) => name.split('.')[0]);

function rulesFor(layer, index) {
  const above = LAYERS.slice(index + 1).map((name) =>
    name === '.' ? `(${rootModules.join('|')})(\\.svelte)?$` : `${name}\\u002f`,
  );
  const path = `^(\\.\\.${layer === '.' ? '?' : ''}\\u002f)+(${above.join('|')})`;
  return {
    files: [layer === '.' ? 'src/*.ts' : `src/${layer}/**/*.{ts,svelte}`],
    ignores: ['src/main.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `[source.value=/${path}/]`,
          message: `${layer}/ may import only from the layers before it in layers.js.`,
        },
      ],
    },
  };
}

export function layerRules() {
  const known = [...LAYERS, ...WITHOUT_CODE];
  const stray = entries.find((each) => each.isDirectory() && !known.includes(each.name));
  if (stray) throw new Error(`Give src/${stray.name}/ its place in layers.js.`);
  return LAYERS.slice(0, -1).map(rulesFor);
}
