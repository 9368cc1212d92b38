import type { Attachment } from 'svelte/attachments';
import { SvelteSet } from 'svelte/reactivity';

/** The challenges and games, by id, that the page has on screen, and so need no banner. */
export const idsInView = new SvelteSet<string>();

export function markInView(id: string): Attachment {
  return (element) => {
    const observer = new IntersectionObserver(
      (changes) => idsInView[changes.at(-1)!.intersectionRatio >= 0.9 ? 'add' : 'delete'](id),
      { threshold: 0.9 },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      idsInView.delete(id);
    };
  };
}
