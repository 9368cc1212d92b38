import { t, type MessageKey } from '../i18n';
import { navigate } from '../router.svelte';
import { refresh } from '../session.svelte';
import { toast } from '../ui/toast.svelte';

/** After the sign-in has changed: learn who I am now, move on, and say what was done. */
export async function leave(to: string, done: MessageKey): Promise<void> {
  await refresh();
  navigate(to, { replace: true });
  toast(t(done));
}
