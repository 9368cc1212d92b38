/* eslint-disable svelte/prefer-svelte-reactivity -- URLs here are replaced whole, never mutated */
import { matchRoute, withoutPunctuation } from './routes';

function locate() {
  const { pathname, search, hash } = location;
  return { path: pathname, query: new URLSearchParams(search), hash: hash.slice(1) };
}

// A link pasted from a sentence often brings its full stop along.
if (location.hash || !location.search)
  history.replaceState(history.state, '', withoutPunctuation(location.href));

let here = $state.raw(locate());
const path = $derived(here.path);
const match = $derived(matchRoute(path));

/** Where the visitor is. A page is mounted afresh when `path` changes, but not for the rest. */
export const route = {
  get path() {
    return path;
  },
  get query() {
    return here.query;
  },
  get hash() {
    return here.hash;
  },
  get match() {
    return match;
  },
};

export function navigate(url: string, { replace = false } = {}): void {
  const repeated = new URL(url, location.href).href === location.href;
  history.replaceState({ scroll: scrollY }, '');
  history[replace || repeated ? 'replaceState' : 'pushState'](null, '', url);
  here = locate();
}

/** The scroll position at which the visitor left this entry of the history. */
export function savedScroll(): number {
  return history.state?.scroll ?? 0;
}

/** The address of the sign-in or registration page that leads back to the present one. */
export function returningHere(page: '/login' | '/register'): string {
  const signingIn = ['Login', 'Register', 'Forgot', 'Reset', 'ProviderReturn'].includes(match.page);
  const next = signingIn ? nextPath() : path;
  return next === '/' ? page : `${page}?next=${encodeURIComponent(next)}`;
}

/** Where `?next=` leads, provided that it stays on this site. */
export function nextPath(): string {
  const next = here.query.get('next') ?? '';
  return /^\/(?![/\\])\S*$/.test(next) ? next : '/';
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || event.button !== 0 || modified) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute('download')) return;
  if (link.pathname.startsWith('/api/')) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.href);
}

addEventListener('click', followLink);
addEventListener('popstate', () => (here = locate()));
