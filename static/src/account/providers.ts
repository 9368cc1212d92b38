import { http } from '../api/http';
import type { Schemas } from '../api/types';
import { navigate, route } from '../router.svelte';

type Purpose = Schemas['ProviderVerdict']['purpose'];

/** Leave for a provider's page. It leads back to pages/ProviderReturn, and that on to `to`. */
export async function goToProvider(
  provider: string,
  purpose: Purpose,
  to: string,
  password = '',
): Promise<void> {
  const { pathname, search } = new URL(to, location.origin);
  const { url } = await http.post('/api/auth/providers/{provider}/start', {
    path: { provider },
    body: { purpose, next: pathname + search, password },
  });
  location.assign(url);
}

/** The address at which the settings open one of their dialogs again. */
export const dialogUrl = (dialog: string) => `/settings?open=${dialog}`;

/** Which of these dialogs the address asks for. It asks only once. */
export function reopened<T extends string>(dialogs: readonly T[]): T | undefined {
  const asked = dialogs.find((each) => each === route.query.get('open'));
  if (asked) navigate(route.path, { replace: true });
  return asked;
}
