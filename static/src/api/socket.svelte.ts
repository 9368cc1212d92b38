import { io } from 'socket.io-client';
import { t } from '../i18n';
import { ApiError } from './errors';

export type Ack<T = object> =
  ({ ok: true } & T) | { ok: false; error: { code: string; message: string } };

const ACK_TIMEOUT_MS = 8000;
const RETRY_MS = { least: 500, most: 2000 };

// The library's own reconnection gives up when the server refuses or closes a socket; ours does not.
const socket = io({ transports: ['websocket'], reconnection: false, autoConnect: false });
let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * `lost` is set by a failure, unlike `!online`, which also holds while first connecting.
 * `outage` means that the server answered, and the fault is on its side.
 */
export const connection = $state({ online: false, lost: false, outage: false });

function retrySoon(): void {
  connection.lost = true;
  clearTimeout(retry);
  retry = setTimeout(reconnect, RETRY_MS.least + Math.random() * (RETRY_MS.most - RETRY_MS.least));
}

socket.on('connect', () => Object.assign(connection, { online: true, lost: false, outage: false }));
socket.on('connect_error', (error: Error & { data?: { code?: string } }) => {
  connection.outage = error.data?.code === 'unavailable';
  retrySoon();
});
socket.on('disconnect', (reason) => {
  connection.online = false;
  if (reason !== 'io client disconnect') retrySoon();
});

/** Why the server cannot be asked anything just now. */
export function unreachable(): ApiError {
  return connection.outage
    ? new ApiError('unavailable', t('common.outage'))
    : new ApiError('offline', '');
}

/** Open a fresh socket. It is signed in by the cookie of that moment. */
export function reconnect(): void {
  clearTimeout(retry);
  socket.disconnect().connect();
}

/** Send an event, once connected. It never rejects: no answer gives the error code "offline". */
export async function request<T = object>(event: string, payload: object = {}): Promise<Ack<T>> {
  try {
    return await socket.timeout(ACK_TIMEOUT_MS).emitWithAck(event, payload);
  } catch {
    return { ok: false, error: unreachable() };
  }
}

/** Like `request`, but a refusal is thrown as an `ApiError`. */
export async function requestOrThrow<T = object>(event: string, payload: object = {}): Promise<T> {
  const ack = await request<T>(event, payload);
  if (!ack.ok) throw new ApiError(ack.error.code, ack.error.message);
  return ack;
}

/** Listen to a server event, until the returned function is called. */
export function on<T>(event: string, listener: (payload: T) => void): () => void {
  socket.on(event, listener);
  return () => void socket.off(event, listener);
}

/** Run now if connected, and after every reconnection, until the returned function is called. */
export function onConnect(listener: () => void): () => void {
  if (socket.connected) listener();
  return on('connect', listener);
}
