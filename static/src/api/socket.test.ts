import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** Stands in for socket.io-client. The server answers only as a test says. */
class FakeSocket {
  connected = false;
  id = 0;
  answersPings = true;
  listeners: Record<string, (argument?: unknown) => void> = {};

  on = (event: string, listener: () => void) => (this.listeners[event] = listener);
  onAny = () => {};
  disconnect = () => Object.assign(this, { connected: false });
  connect = () => this.id++;
  timeout = (ms: number) => ({
    emitWithAck: () => new Promise((_, reject) => setTimeout(reject, ms)),
    emit: (_event: string, _payload: object, done: (error: Error | null) => void) =>
      this.answersPings ? done(null) : setTimeout(done, ms, new Error()),
  });

  admit(): void {
    this.connected = true;
    this.listeners.connect();
  }
}

let socket: FakeSocket;
let api: typeof import('./socket.svelte');
const siteAnswers = (answer: () => Response) => vi.stubGlobal('fetch', async () => answer());

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  socket = new FakeSocket();
  vi.doMock('socket.io-client', () => ({ io: () => socket }));
  api = await import('./socket.svelte');
  siteAnswers(() => new Response('{}'));
  api.reconnect();
}, 60_000);
afterEach(() => vi.useRealTimers());

test('a silent socket is replaced within four seconds of an event', async () => {
  socket.admit();
  socket.answersPings = false;
  void api.request('queue:leave');
  await vi.advanceTimersByTimeAsync(4000);
  expect(socket.id).toBe(2);
});

test('a slow event keeps a socket that is alive', async () => {
  socket.admit();
  void api.request('game:hint', { game_id: 'a' });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(socket.id).toBe(1);
});

test('a connection that is never answered is tried again', async () => {
  await vi.advanceTimersByTimeAsync(10_000);
  expect([socket.id, api.connection.lost]).toEqual([2, true]);
});

test('no socket is opened until the site itself answers over HTTP', async () => {
  siteAnswers(() => new Response('Bad Gateway', { status: 502 }));
  socket.listeners.connect_error(new Error());
  await vi.advanceTimersByTimeAsync(60_000);
  expect(socket.id).toBe(1);

  siteAnswers(() => new Response('{"error": {"code": "unavailable"}}', { status: 503 }));
  await vi.advanceTimersByTimeAsync(2000);
  expect(socket.id).toBe(2);
});
