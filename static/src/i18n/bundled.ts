// A build swaps this for only what the loaded code uses: see bundling/languages.ts.
export { default } from './everything';
