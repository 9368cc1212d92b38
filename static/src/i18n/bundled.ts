// All of English. A build swaps this for only what the loaded code uses: see bundling/messages.ts.
export { default } from './en';
