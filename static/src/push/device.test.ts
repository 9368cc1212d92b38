import { beforeEach, expect, test, vi } from 'vitest';
import { http } from '../api/http';
import { reconcile, turnOn } from './device';
import { memory } from './memory.svelte';
import { obstacle } from './support';

vi.mock('../api/http', () => ({ http: { get: vi.fn(), post: vi.fn(), delete: vi.fn() } }));

const made = { endpoint: 'here', options: {}, toJSON: () => ({ keys: {} }), unsubscribe: vi.fn() };
const registration = {
  getNotifications: async () => [],
  pushManager: { getSubscription: async () => made, subscribe: async () => made },
};
const serviceWorker = {
  register: vi.fn(),
  ready: Promise.resolve(registration),
  getRegistration: async () => registration,
};

function permit(permission: NotificationPermission): void {
  vi.stubGlobal('Notification', { permission, requestPermission: async () => permission });
}

function signIn(username: string, subscribed: boolean): Promise<void> {
  vi.mocked(http.get).mockResolvedValue({ subscribed, key: 'AAAA' } as never);
  return reconcile(username);
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('PushManager', {});
  vi.stubGlobal('navigator', { serviceWorker, userAgent: '' });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  permit('granted');
  memory.save({ owner: 'north', endpoint: 'here' });
});

test('push resumes when its owner signs in again', async () => {
  await signIn('north', false);
  expect(http.post).toHaveBeenCalledOnce();
});

test('a sign-out has the last word over a check that was under way', async () => {
  await Promise.all([signIn('north', true), reconcile(undefined)]);
  expect(memory.current.endpoint).toBe('');
});

test('the next person to sign in is not subscribed', async () => {
  await signIn('south', false);
  expect(http.post).not.toHaveBeenCalled();
  expect(made.unsubscribe).toHaveBeenCalled();
});

test('a guest who registers keeps it under the new name', async () => {
  await signIn('registered', true);
  expect(memory.current.owner).toBe('registered');
  expect(http.post).not.toHaveBeenCalled();
});

test('a permission that was taken back ends the subscription', async () => {
  permit('denied');
  await signIn('north', true);
  expect(http.delete).toHaveBeenCalledWith('/api/push/subscriptions');
  expect(memory.current.owner).toBe('');
});

test('nothing is registered without permission', async () => {
  permit('default');
  expect(await turnOn('north')).toBe(false);
  expect(serviceWorker.register).not.toHaveBeenCalled();
});

test('each obstacle is told from the others', () => {
  expect(obstacle()).toBeNull();
  permit('denied');
  expect(obstacle()).toBe('blocked');
  vi.stubGlobal('navigator', { userAgent: 'Macintosh', maxTouchPoints: 0 });
  expect(obstacle()).toBe('unsupported');
  vi.stubGlobal('navigator', { userAgent: 'Macintosh', maxTouchPoints: 5 });
  expect(obstacle()).toBe('homeScreen');
  vi.stubGlobal('isSecureContext', false);
  expect(obstacle()).toBe('insecure');
});
