import { ApiError, refusalFrom } from './errors';
import type { paths } from './schema';

export { ApiError, errorText } from './errors';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Json<T> = { content: { 'application/json': T } };

type PathOf<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends { responses: object } ? P : never;
}[keyof paths];

type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> }
  ? { body: Body }
  : Operation extends { requestBody?: Json<infer Body> }
    ? { body?: unknown extends Body ? never : Body }
    : { body?: never };

/** The `path` parameters, `query` and `body` that a route takes. */
type OptionsOf<Operation> = Operation extends { parameters: infer Parameters }
  ? Omit<Parameters, 'header' | 'cookie'> & BodyOf<Operation>
  : never;

type AnswerOf<Operation> = Operation extends { responses: infer Responses }
  ? Responses[keyof Responses & (200 | 201 | 202)] extends Json<infer Answer>
    ? Answer
    : void
  : never;

type Call<M extends Method> = <P extends PathOf<M>>(
  route: P,
  ...options: object extends OptionsOf<paths[P][M]>
    ? [OptionsOf<paths[P][M]>?]
    : [OptionsOf<paths[P][M]>]
) => Promise<AnswerOf<paths[P][M]>>;

interface Options {
  path?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
}

function urlOf(route: string, { path = {}, query = {} }: Options): string {
  const url = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return search.size ? `${url}?${search}` : url;
}

async function send(method: Method, route: string, options: Options = {}): Promise<unknown> {
  const { body } = options;
  const response = await fetch(urlOf(route, options), {
    method: method.toUpperCase(),
    headers: body === undefined ? {} : { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError('offline');
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw refusalFrom(answer?.error, response.status);
}

const call = <M extends Method>(method: M) => send.bind(null, method) as Call<M>;

/**
 * JSON over HTTP, typed from the server's routes. Every failure is thrown as an `ApiError`.
 *
 *     http.get('/api/users/{username}/games', { path: { username }, query: { page: 2 } })
 */
export const http = {
  get: call('get'),
  post: call('post'),
  put: call('put'),
  patch: call('patch'),
  delete: call('delete'),
};
