import type { Attachment } from 'svelte/attachments';
import { settle } from './settle';

/**
 * Lists follow the server, so a row may appear, move or get another button under a finger. Put on a
 * page, this settles each such row of every `.rows` list in it.
 */
export const settleRows: Attachment = (page) => {
  const detach = new WeakMap<Element, (() => void) | void>();

  const observer = new MutationObserver(() => {
    const rows = [...page.querySelectorAll('.rows > li:has(.button)')];
    const meanings = rows.map((row) => {
      const top = Math.round(row.getBoundingClientRect().top + scrollY);
      const labels = [...row.querySelectorAll('.button')].map(({ textContent }) => textContent);
      return [top, ...labels].join();
    });
    for (const [index, row] of rows.entries()) {
      detach.get(row)?.();
      detach.set(row, settle(meanings[index])(row));
    }
  });
  observer.observe(page, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
};
