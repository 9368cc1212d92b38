import type { Profile } from '../api/types';
import { navigate } from '../router.svelte';
import { refOf } from '../ui/playerRef';
import { Resource } from '../ui/resource.svelte';
import { profileUrl } from '../ui/urls';

/** A profile that stays with its player through a change of name, as the page's address does. */
export function followPlayer(
  asked: () => string,
  load: (ref: string) => Promise<Profile>,
): Resource<Profile> {
  let ref: string | undefined;
  const resource = new Resource(() => load(ref ?? asked()));
  $effect(() => {
    if (!resource.value) return;
    const { username } = resource.value;
    ref = refOf(resource.value);
    if (username.toLowerCase() === asked().trim().toLowerCase()) return;
    navigate(profileUrl(username) + location.search + location.hash, { replace: true });
  });
  return resource;
}
