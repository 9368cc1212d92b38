/**
 * The service worker, which only shows pushes. It has no fetch handler and no cache, so it can
 * neither serve an old client nor keep a private answer.
 */

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(goTo(new URL(event.notification.data.url, self.location.origin)));
});

/** Browsers end a subscription whose pushes show nothing, so each one is shown. */
async function show({ title, body, url, tag, waiting }) {
  // Safari would stack those with one tag.
  for (const older of await self.registration.getNotifications({ tag })) older.close();
  const options = { body, tag, renotify: true, icon: '/icon-192.png', data: { url } };
  await self.registration.showNotification(title, options);
  await self.navigator.setAppBadge?.(waiting);
}

/** A window that is at a table is left there, since its clock may be running. */
async function goTo(url) {
  const windows = await self.clients.matchAll({ type: 'window' });
  const pathOf = (client) => new URL(client.url).pathname;
  const there = windows.find((each) => pathOf(each) === url.pathname);
  if (there) return there.focus();
  const free = windows.find((each) => !/^\/game\/[^/]+$/.test(pathOf(each)));
  if (!free) return self.clients.openWindow(url.href);
  return Promise.all([free.focus(), free.navigate(url.href)]);
}

/** The browser has replaced the subscription. It is kept up only for a sign-in that had one. */
async function renew({ oldSubscription, newSubscription }) {
  const settings = await fetch('/api/notifications/settings');
  if (!settings.ok || !(await settings.json()).subscribed) return;
  const subscription =
    newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  await fetch('/api/push/subscriptions', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(subscription),
  });
}
