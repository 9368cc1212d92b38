import { io } from 'socket.io-client';
import { t } from '../i18n';
import { ApiError, refusalFrom } from './errors';
import type { Ack, Answers, PayloadOf, Pushes, Requests } from './events';
import { serverAnswers } from './probe';
import { onWake } from './wake';

const ACK_TIMEOUT_MS = 8000;
const CONNECT_TIMEOUT_MS = 8000;
/** An event unanswered for this long is followed by a ping, which gets its own time to come back. */
const SLOW_ACK_MS = 1200;
const PING_TIMEOUT_MS = 2200;
const RETRY_MS = { least: 500, most: 2000 };

// The library's own reconnection gives up when the server refuses or closes a socket; ours does not.
const socket = io({ transports: ['websocket'], reconnection: false, autoConnect: false });
let retry: ReturnType<typeof setTimeout> | undefined;
let messagesHeard = 0;
let pinging = false;

/**
 * `lost` is set by a failure, unlike `!online`, which also holds while first connecting.
 * `outage` means that the server answered, and the fault is on its side.
 */
export const connection = $state({ online: false, lost: false, outage: false });

function retrySoon(): void {
  connection.lost = true;
  clearTimeout(retry);
  const delay = RETRY_MS.least + Math.random() * (RETRY_MS.most - RETRY_MS.least);
  const timer = (retry = setTimeout(async () => {
    const answered = await serverAnswers();
    if (retry === timer && !socket.connected) (answered ? reconnect : retrySoon)();
  }, delay));
}

/** Open a fresh socket. It is signed in by the cookie of that moment. */
export function reconnect(): void {
  socket.disconnect().connect();
  clearTimeout(retry);
  // The server may accept the transport and then never answer.
  retry = setTimeout(retrySoon, CONNECT_TIMEOUT_MS);
}

/** A socket dies without a word when a phone changes network. A busy server still answers a ping. */
function replaceIfSilent(): void {
  if (pinging || !socket.connected) return;
  pinging = true;
  const [id, heard] = [socket.id, messagesHeard];
  socket.timeout(PING_TIMEOUT_MS).emit('socket:ping', {}, (silence: Error | null) => {
    pinging = false;
    if (silence && socket.connected && socket.id === id && messagesHeard === heard) reconnect();
  });
}

socket.onAny(() => messagesHeard++);
socket.on('connect', () => {
  clearTimeout(retry);
  Object.assign(connection, { online: true, lost: false, outage: false });
});
socket.on('connect_error', (error: Error & { data?: { code?: string } }) => {
  connection.outage = error.data?.code === 'unavailable';
  retrySoon();
});
socket.on('disconnect', (reason) => {
  connection.online = false;
  if (reason !== 'io client disconnect') retrySoon();
});
onWake(replaceIfSilent);

/** Why the server cannot be asked anything just now. */
export function unreachable(): ApiError {
  return connection.outage
    ? new ApiError('unavailable', { message: t('common.outage') })
    : new ApiError('offline');
}

/** Send an event, once connected. It never rejects: no answer gives the error code "offline". */
export async function request<E extends keyof Requests>(
  event: E,
  ...[payload]: PayloadOf<E>
): Promise<Ack<E>> {
  const watchdog = setInterval(replaceIfSilent, SLOW_ACK_MS);
  try {
    const ack = await socket.timeout(ACK_TIMEOUT_MS).emitWithAck(event as string, payload ?? {});
    return ack.ok ? ack : { ok: false, error: refusalFrom(ack.error) };
  } catch {
    return { ok: false, error: unreachable() };
  } finally {
    clearInterval(watchdog);
  }
}

/** Like `request`, but a refusal is thrown as an `ApiError`. */
export async function requestOrThrow<E extends keyof Requests>(
  event: E,
  ...payload: PayloadOf<E>
): Promise<Answers[E]> {
  const ack = await request(event, ...payload);
  if (!ack.ok) throw ack.error;
  return ack;
}

/** Listen to a server event, until the returned function is called. */
export function on<E extends keyof Pushes>(
  event: E,
  listener: (payload: Pushes[E]) => void,
): () => void {
  socket.on(event as string, listener);
  return () => void socket.off(event as string, listener);
}

/** Run now if connected, and after every reconnection, until the returned function is called. */
export function onConnect(listener: () => void): () => void {
  if (socket.connected) listener();
  socket.on('connect', listener);
  return () => void socket.off('connect', listener);
}
