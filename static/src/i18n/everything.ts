// All of English. A build swaps this for all of the page's language: see bundling/languages.ts.
const areas = import.meta.glob<object>(
  ['./en/*.json', '../../../src/cuttle/i18n/en/reasons.json'],
  { import: 'default', eager: true },
);

export default Object.assign({}, ...Object.values(areas));
