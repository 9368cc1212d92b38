import { http } from '../api/http';
import type { components } from '../api/schema';

/** Whether the operator has set up mail. */
export async function sendsMail(): Promise<boolean> {
  return (await http.get<components['schemas']['SiteFacts']>('/api/site')).mail;
}
