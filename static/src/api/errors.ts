import { isMessageKey, t } from '../i18n';

/** A refusal from the server, by HTTP or socket. Its code is "offline" when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

/** Words for a failure: the catalogue's `error.<code>` if it has one, or else the server's. */
export function errorText(error: unknown): string {
  const { code, message } = (error ?? {}) as { code?: unknown; message?: string };
  if (typeof code !== 'string') return t('error.unexpected');
  const key = `error.${code}`;
  return isMessageKey(key) ? t(key) : message || t('error.unexpected');
}
