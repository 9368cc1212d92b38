import { t } from '../i18n';
import type { Schemas } from './types';

type Refusal = Schemas['ErrorDetail'];

/** A refusal from the server, by HTTP or socket. Its code is "offline" when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly refusal: Partial<Refusal> = {},
    readonly status = 0,
  ) {
    super(refusal.message);
  }
}

/** A proxy's error page carries no refusal. */
export function refusalFrom(refusal: Refusal | undefined, status = 0): ApiError {
  return new ApiError(refusal?.code ?? 'unexpected', refusal, status);
}

/** Words for a failure, in the visitor's language. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t('error.unexpected');
  if (error.code === 'offline') return t('error.offline');
  return error.refusal.translation || error.refusal.message || t('error.unexpected');
}
