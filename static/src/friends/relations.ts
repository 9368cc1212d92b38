import { http } from '../api/http';
import type { components } from '../api/schema';
import { t } from '../i18n';
import { toast } from '../ui/toast.svelte';

const friendUrl = (name: string) => `/api/friends/${encodeURIComponent(name)}`;
const blockUrl = (name: string) => `/api/blocks/${encodeURIComponent(name)}`;

/** Send a friend request, or accept theirs. */
export async function befriend(name: string): Promise<void> {
  const { friendship } = await http.put<components['schemas']['FriendshipState']>(friendUrl(name));
  toast(t(friendship === 'friends' ? 'friends.made' : 'friends.asked', { name }));
}

/** Remove a friend, or decline or withdraw a request. */
export const unfriend = (name: string) => http.delete(friendUrl(name));
export const block = (name: string) => http.put(blockUrl(name));
export const unblock = (name: string) => http.delete(blockUrl(name));
