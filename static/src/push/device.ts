/** This browser's subscription to push. */
import { http } from '../api/http';
import { memory } from './memory.svelte';
import { obstacle } from './support';

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

async function subscription(): Promise<PushSubscription> {
  const key = bytesOf((await http.get('/api/push/key')).key);
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // The site may have been set up afresh at the same address.
  if (oldKey && new Uint8Array(oldKey).join() !== key.join()) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function tellServer(made: PushSubscription): Promise<void> {
  const { p256dh, auth } = made.toJSON().keys ?? {};
  const body = { endpoint: made.endpoint, keys: { p256dh, auth } };
  await http.post('/api/push/subscriptions', { body });
}

/** Call it straight from a click, or Safari will not ask. False if permission was not given. */
export async function turnOn(owner: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  const made = await subscription();
  await tellServer(made);
  memory.save({ owner, endpoint: made.endpoint });
  return true;
}

export async function turnOff(): Promise<void> {
  await http.delete('/api/push/subscriptions');
  memory.save({ owner: '' });
  await withdraw();
}

/** Take down the notifications that lead to this page, or else all of them. */
export async function dismiss(path?: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (path === undefined || shown.data?.url === path) shown.close();
  }
}

async function withdraw(): Promise<void> {
  await dismiss();
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  memory.save({ endpoint: '' });
}

let reconciling = Promise.resolve();

/** Push resumes for whoever turned it on here, and for nobody else who signs in. */
export function reconcile(username: string | undefined): Promise<void> {
  // One at a time, or a slow one could subscribe again after a sign-out.
  return (reconciling = Promise.allSettled([reconciling]).then(() => follow(username)));
}

async function follow(username: string | undefined): Promise<void> {
  if (username === undefined) return withdraw();
  const { subscribed } = await http.get('/api/notifications/settings');
  // A subscribed sign-in under another name is a guest who has registered.
  if (!subscribed && username !== memory.current.owner) return withdraw();
  if (obstacle() || Notification.permission !== 'granted') return turnOff();
  const made = await subscription();
  if (!subscribed || made.endpoint !== memory.current.endpoint) await tellServer(made);
  memory.save({ owner: username, endpoint: made.endpoint });
}
