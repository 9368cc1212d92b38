import { http } from '../api/http';

/** Whether the operator has set up mail. */
export async function sendsMail(): Promise<boolean> {
  return (await http.get('/api/site')).mail;
}
