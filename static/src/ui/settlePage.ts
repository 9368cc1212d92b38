import type { Attachment } from 'svelte/attachments';
import { settle } from './settle';

const ROW = '.rows > li:has(.button)';
// A dialog settles as a whole, and moves whenever a choice in it changes its height.
const LONE_BUTTON = ':is(button, .button):not(.rows > li:has(.button) *, dialog *)';
/** After a shorter move, a finger still finds the same control. */
const SLACK_PX = 8;

interface Seen {
  left: number;
  top: number;
  labels: string;
  detach?: (() => void) | void;
}

/** Offsets, unlike rectangles, stay the same through scrolling and animations. */
function look(control: HTMLElement): Seen {
  let [left, top] = [0, 0];
  for (let at: Element | null = control; at instanceof HTMLElement; at = at.offsetParent) {
    left += at.offsetLeft;
    top += at.offsetTop;
  }
  const buttons = control.matches('li') ? [...control.querySelectorAll('.button')] : [control];
  // A count or a clock that ticks on a button does not change what it does.
  const labels = buttons.map(({ textContent }) => textContent?.replace(/\d/g, '')).join();
  return { left, top, labels };
}

const alike = (one: Seen, other: Seen) =>
  one.labels === other.labels && Math.hypot(one.left - other.left, one.top - other.top) < SLACK_PX;

/**
 * A page follows the server, so a button may appear, move or get another label under a finger. Put
 * on the page, this settles each such button, or its whole row in a `.rows` list.
 */
export const settlePage: Attachment = (page) => {
  const known = new Map<HTMLElement, Seen>();

  function review(): void {
    // Nobody was aiming at anything on a page that had no buttons yet.
    const arriving = !known.size;
    const controls = [...page.querySelectorAll<HTMLElement>(`${ROW}, ${LONE_BUTTON}`)];
    const now = new Map(controls.map((control) => [control, look(control)]));
    for (const [control, before] of known) {
      const seen = now.get(control);
      if (seen && alike(before, seen)) continue;
      before.detach?.();
      known.delete(control);
    }
    for (const [control, seen] of now) {
      if (known.has(control)) continue;
      if (!arriving || control.matches('li')) seen.detach = settle(seen)(control);
      known.set(control, seen);
    }
  }

  const changes = new MutationObserver(review);
  const resizes = new ResizeObserver(review);
  changes.observe(page, { subtree: true, childList: true, characterData: true });
  resizes.observe(page);
  return () => {
    changes.disconnect();
    resizes.disconnect();
  };
};
