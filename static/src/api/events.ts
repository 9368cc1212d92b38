/** The socket's events, as the server declares them. */
import type { ApiError } from './errors';
import type { Schemas } from './types';

export type Requests = Schemas['SocketRequests'];
export type Answers = Schemas['SocketAnswers'];
export type Pushes = Schemas['SocketPushes'];

export type Ack<E extends keyof Answers> =
  ({ ok: true } & Answers[E]) | { ok: false; error: ApiError };

/** An event's payload as a list of arguments, so that one with no required key can be left out. */
export type PayloadOf<E extends keyof Requests> =
  Record<never, never> extends Requests[E] ? [Requests[E]?] : [Requests[E]];

/** The events that are about one game. */
export type GameRequest = {
  [E in keyof Requests]: Requests[E] extends { game_id: string } ? E : never;
}[keyof Requests];
