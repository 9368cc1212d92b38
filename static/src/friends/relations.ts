import { http } from '../api/http';
import { t } from '../i18n';
import { toast } from '../ui/toast.svelte';

const named = (username: string) => ({ path: { username } });

/** Send a friend request, or accept theirs. */
export async function befriend(name: string): Promise<void> {
  const { friendship } = await http.put('/api/friends/{username}', named(name));
  toast(t(friendship === 'friends' ? 'friends.made' : 'friends.asked', { name }));
}

/** Remove a friend, or decline or withdraw a request. */
export const unfriend = (name: string) => http.delete('/api/friends/{username}', named(name));
export const block = (name: string) => http.put('/api/blocks/{username}', named(name));
export const unblock = (name: string) => http.delete('/api/blocks/{username}', named(name));

export async function findMembers(search: string): Promise<{ username: string; bot: boolean }[]> {
  const { usernames, bots } = await http.get('/api/users', { query: { search } });
  return usernames.map((username) => ({ username, bot: bots.includes(username) }));
}
