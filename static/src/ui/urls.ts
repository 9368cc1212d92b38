import { route } from '../router.svelte';

/** The last page that the server will look for. */
const MAX_PAGE = 100_000;

export const profileUrl = (name: string) => `/player/${encodeURIComponent(name)}`;

/** This page's address with some of its query changed. Any change but of `page` starts at page 1. */
export function urlWith(changes: Record<string, string | number>): string {
  const entries = Object.entries({ ...Object.fromEntries(route.query), page: '', ...changes });
  const kept = entries.filter(([name, value]) => value && `${name}=${value}` !== 'page=1');
  const query = new URLSearchParams(kept.map(([name, value]) => [name, String(value)]));
  return query.size ? `${route.path}?${query}` : route.path;
}

export function queryPage(): number {
  const page = Number(route.query.get('page'));
  return Number.isInteger(page) && page > 0 ? Math.min(page, MAX_PAGE) : 1;
}

/** The query's value for `name`, if it is one of those allowed. */
export function queryChoice<T extends string>(name: string, allowed: readonly T[]): T | undefined {
  const asked = route.query.get(name)?.toLowerCase();
  return allowed.find((value) => value === asked);
}
