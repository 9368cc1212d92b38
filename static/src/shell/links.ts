import type { MessageKey } from '../i18n';
import type { IconName } from '../ui/icons';

export interface SiteLink {
  href: string;
  label: MessageKey;
  icon: IconName;
}

export const SECTIONS: SiteLink[] = [
  { href: '/', label: 'nav.lobby', icon: 'cards' },
  { href: '/learn', label: 'nav.learn', icon: 'hint' },
  { href: '/rules', label: 'nav.rules', icon: 'book' },
  { href: '/leaderboard', label: 'nav.leaderboard', icon: 'trophy' },
  { href: '/friends', label: 'nav.friends', icon: 'users' },
];
