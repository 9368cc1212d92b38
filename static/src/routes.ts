import type { Component } from 'svelte';

export interface Route {
  /** A file in pages/, which receives the pattern's `:parameters` as props. */
  page: string;
  /** A bare page has no header or footer: it owns the viewport and supplies its own <main>. */
  bare?: boolean;
}

export type Params = Record<string, string>;

const ROUTES: Record<string, Route> = {
  '/': { page: 'Home' },
  '/register': { page: 'Register' },
  '/login': { page: 'Login' },
  '/login/:provider': { page: 'ProviderReturn' },
  '/forgot': { page: 'Forgot' },
  '/reset': { page: 'Reset' },
  '/confirm': { page: 'Confirm' },
  '/game/:id': { page: 'Game', bare: true },
  '/game/:id/replay': { page: 'Replay', bare: true },
  '/series/:id': { page: 'Series' },
  '/join/:id': { page: 'Join' },
  '/player/:name': { page: 'Profile' },
  '/leaderboard': { page: 'Leaderboard' },
  '/leaderboard/seasons/:season': { page: 'Season' },
  '/tournaments': { page: 'Tournaments' },
  '/tournaments/new': { page: 'NewTournament' },
  '/tournaments/:id': { page: 'Tournament' },
  '/t/:id': { page: 'Tournament' },
  '/tournaments/:id/room': { page: 'TournamentRoom', bare: true },
  '/weekly/:id': { page: 'Weekly' },
  '/friends': { page: 'Friends' },
  '/settings': { page: 'Settings' },
  '/settings/notifications': { page: 'NotificationSettings' },
  '/unsubscribe': { page: 'Unsubscribe' },
  '/moderation': { page: 'Moderation' },
  '/club': { page: 'Club' },
  '/player/:name/versus/:other': { page: 'Rivalry' },
  '/rules': { page: 'Rules' },
  '/learn': { page: 'Learn', bare: true },
  '/puzzles': { page: 'NextPuzzle', bare: true },
  '/puzzles/:id': { page: 'Puzzle', bare: true },
  '/policies': { page: 'Policies' },
};

const PAGES = import.meta.glob<Component<Params>>('./pages/*.svelte', { import: 'default' });

export function loadPage(page: string): Promise<Component<Params>> {
  return (PAGES[`./pages/${page}.svelte`] ?? PAGES['./pages/NotFound.svelte'])();
}

/** The same marks as in the server's `games/ids.py`, plain or percent-encoded. */
const PUNCTUATION = /([.,;:!?)\]>'"*]|%(2[0129AC]|3[ABE]|5D|C2%BB|E2%80%(99|9D|A6)|E3%80%82))+$/i;

export function withoutPunctuation(url: string): string {
  return url.replace(PUNCTUATION, '');
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function matchRoute(path: string): Route & { params: Params } {
  for (const [pattern, route] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`).exec(path);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decode(text)]);
    return { ...route, params: Object.fromEntries(params) };
  }
  return { page: 'NotFound', params: {} };
}
