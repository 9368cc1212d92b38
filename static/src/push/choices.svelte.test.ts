import { beforeEach, expect, test, vi } from 'vitest';
import { http } from '../api/http';
import { toastError } from '../ui/toast.svelte';
import { ChoicesForm, type Choices } from './choices.svelte';

vi.mock('../api/http', () => ({ http: { put: vi.fn() } }));
vi.mock('../ui/toast.svelte', () => ({ toastError: vi.fn() }));

const SAVED: Choices = {
  your_turn: 'push',
  challenge: 'push',
  tournament: 'push',
  friend_online: 'off',
  seeking: 'off',
  announce_seeks: false,
  quiet_hours: null,
};

beforeEach(() => void vi.resetAllMocks());

test('quick changes are shown at once, and saved together', async () => {
  const form = new ChoicesForm(SAVED);
  void form.change({ seeking: 'push' });
  const saving = form.change({ challenge: 'inbox' });
  const body = { ...SAVED, seeking: 'push', challenge: 'inbox' };
  expect(form.current).toEqual(body);
  await saving;
  expect(vi.mocked(http.put).mock.calls).toEqual([['/api/notifications/settings', { body }]]);
});

test('a refused change is undone and explained, and earlier ones stay', async () => {
  const form = new ChoicesForm(SAVED);
  await form.change({ seeking: 'push' });
  vi.mocked(http.put).mockRejectedValueOnce('refused');
  await form.change({ your_turn: 'mail' });
  expect(form.current).toEqual({ ...SAVED, seeking: 'push' });
  expect(toastError).toHaveBeenCalledWith('refused');
});
