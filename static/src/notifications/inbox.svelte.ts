/** The notifications that the server keeps. A visitor who has none never downloads this. */
import { http } from '../api/http';
import { t } from '../i18n';
import { navigate, route } from '../router.svelte';
import { refresh, session } from '../session.svelte';
import type { Banner } from './banners.svelte';
import { describe, type Notification } from './kinds';

/** More would cover a phone's screen. The rest follow as these are read, and are under the bell. */
const MOST_BANNERS = 2;

let unread = $state.raw<Notification[]>([]);

export async function fetchInbox(): Promise<Notification[]> {
  return (await http.get('/api/notifications')).notifications;
}

/** Without `ids`, all of them. */
export async function markRead(ids?: number[]): Promise<void> {
  await http.post('/api/notifications/read', { body: { ids } });
  unread = unread.filter(({ id }) => ids && !ids.includes(id));
  await refresh();
}

function isToldHere(notification: Notification): boolean {
  const { href, toldByPage } = describe(notification);
  return Boolean(toldByPage) && href === route.path;
}

/** Keeps `unread` current. The server sends `me:changed` whenever a notification changes. */
export function followInbox(): void {
  $effect(() => {
    if (!session.me?.unread_notifications || route.match.bare) return void (unread = []);
    let current = true;
    fetchInbox().then(
      (all) => current && (unread = all.filter(({ read }) => !read)),
      () => {}, // The bell still has its count, and the next change asks again.
    );
    return () => (current = false);
  });
  $effect(() => {
    const seen = unread.filter(isToldHere).map(({ id }) => id);
    if (seen.length && !document.hidden) markRead(seen).catch(() => {});
  });
}

function bannerOf(notification: Notification): Banner {
  const { icon, title, text, href } = describe(notification);
  const read = () => markRead([notification.id]);
  const open = (url: string) => ({
    label: t('inbox.open'),
    run: () => read().then(() => navigate(url)),
  });
  return {
    key: `notification ${notification.id}`,
    icon,
    title,
    text,
    actions: [
      ...(href && href !== route.path ? [open(href)] : []),
      { label: t('banner.understood'), run: read, quick: true },
    ],
  };
}

/** What must not be missed. Each stays, on every device, until it is read on one. */
export function inboxBanners(): Banner[] {
  const others = unread.filter((each) => !each.important && describe(each).banner);
  return [...(session.me?.pressing_notifications ?? []), ...others]
    .filter((each) => !isToldHere(each) && route.path !== `/game/${each.game_id}`)
    .slice(0, MOST_BANNERS)
    .map(bannerOf);
}
