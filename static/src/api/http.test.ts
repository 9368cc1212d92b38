import { expect, expectTypeOf, test, vi } from 'vitest';
import { errorText, http } from './http';
import type { request } from './socket.svelte';
import type { Profile } from './types';

function answerWith(body: unknown, status = 200) {
  const fetch = vi.fn(async () => new Response(JSON.stringify(body), { status }));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

const failureText = () => http.get('/api/me').catch(errorText);

test('parameters are escaped, and empty ones are left out', async () => {
  const fetch = answerWith({});
  await http.get('/api/users/{username}/games', {
    path: { username: 'a/b?' },
    query: { page: 2, opponent: '', rules: undefined },
  });
  expect(fetch).toHaveBeenCalledWith('/api/users/a%2Fb%3F/games?page=2', expect.anything());
});

test('a refusal is said in the language that the server put it into', async () => {
  answerWith({ error: { code: 'new', message: 'Not now.', translation: 'Nicht jetzt.' } }, 409);
  expect(await failureText()).toBe('Nicht jetzt.');
});

test("a refusal with no translation keeps the server's words", async () => {
  answerWith({ error: { code: 'new', message: 'Not now.', key: 'error.new', params: {} } }, 409);
  expect(await failureText()).toBe('Not now.');
});

test("a proxy's error page, and no answer at all, are each explained", async () => {
  answerWith('Bad Gateway', 502);
  expect(await failureText()).toContain('on our side');
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError()));
  expect(await failureText()).toContain('cannot be reached');
});

/** Never called: `npm run check` fails if one of these mistakes stops being an error. */
export async function mistakes(send: typeof request): Promise<void> {
  const profile = await http.get('/api/users/{username}', { path: { username: 'a' } });
  expectTypeOf(profile).toEqualTypeOf<Profile>();
  // @ts-expect-error no such path
  await http.get('/api/nothing');
  // @ts-expect-error no such method
  await http.post('/api/leaderboard');
  // @ts-expect-error the path's parameter is missing
  await http.get('/api/users/{username}');
  // @ts-expect-error the password is missing
  await http.post('/api/auth/login', { body: { username: 'a' } });
  // @ts-expect-error no such event
  await send('game:nothing');
  // @ts-expect-error the ply is missing
  await send('game:move', { game_id: 'a', move: 'draw' });
  const ack = await send('bot:start', { level: 1 });
  // @ts-expect-error the answer has a game_id
  if (ack.ok) void ack.challenge_id;
}
