import { ApiError } from './errors';

export { ApiError, errorText } from './errors';

type Query = Record<string, string | number | boolean | null | undefined>;

async function send<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await fetch(path, {
    method,
    headers: body === undefined ? {} : { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError('offline', '');
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer as T;
  const { code = 'unexpected', message = '' } = answer?.error ?? {};
  throw new ApiError(code, message, response.status);
}

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return search.size ? `${path}?${search}` : path;
}

/** JSON over HTTP. Every failure is thrown as an `ApiError`. */
export const http = {
  get: <T>(path: string, query: Query = {}) => send<T>('GET', withQuery(path, query)),
  post: <T = void>(path: string, body?: unknown) => send<T>('POST', path, body),
  put: <T = void>(path: string, body?: unknown) => send<T>('PUT', path, body),
  delete: <T = void>(path: string, body?: unknown) => send<T>('DELETE', path, body),
};
