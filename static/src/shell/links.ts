import type { MessageKey } from '../i18n';
import { route } from '../router.svelte';
import { session } from '../session.svelte';
import { next } from '../tournaments/calendar/next.svelte';
import type { IconName } from '../ui/icons';

export interface SiteLink {
  href: string;
  label: MessageKey;
  icon: IconName;
}

interface Place extends SiteLink {
  /** The paths that belong to it. */
  paths: RegExp;
  /** False leaves it out, for a feature that this club does not use. */
  shown?: () => boolean;
  /** How many things wait there, and the message that says so. */
  waiting?: { count: () => number; label: MessageKey };
}

const TOURNAMENTS = /^\/(tournaments|t\/|weekly)/;

/** The header's places, which a phone has in its bottom bar. There is room for five, and no more. */
export const PLACES: Place[] = [
  { href: '/', label: 'nav.lobby', icon: 'cards', paths: /^\/$/ },
  {
    href: '/leaderboard',
    label: 'nav.leaderboard',
    icon: 'trophy',
    paths: /^\/(leaderboard|season)/,
  },
  {
    href: '/friends',
    label: 'nav.friends',
    icon: 'users',
    paths: /^\/friends/,
    waiting: { count: () => session.me?.friend_requests ?? 0, label: 'nav.requests' },
  },
  {
    href: '/tournaments',
    label: 'events.nav',
    icon: 'swords',
    paths: TOURNAMENTS,
    shown: () => !!next.event || !!session.me?.tournaments.length || TOURNAMENTS.test(route.path),
  },
  { href: '/rules', label: 'nav.learn', icon: 'book', paths: /^\/(rules|learn)/ },
];
