/** Keeps a tap from landing on something that was not there when the finger set off. */
import type { Attachment } from 'svelte/attachments';

export const SETTLE_MS = 500;
export const DOUBLE_TAP_MS = 350;

let pressedAt = -Infinity;
let release = { x: 0, y: 0, at: -Infinity };

addEventListener('pointerdown', () => (pressedAt = performance.now()), true);
addEventListener('pointerup', ({ x, y }) => (release = { x, y, at: performance.now() }), true);

const settled = new WeakMap<Element, { meaning: unknown; since: number }>();

/**
 * `{@attach settle(meaning)}`: the element and all in it ignore pointers for a moment when it
 * appears, and whenever `meaning` (a string, number or boolean) changes. Keys always work.
 */
export function settle(meaning?: unknown, ms = SETTLE_MS): Attachment {
  return (element) => {
    // An attachment runs again whenever what it reads is replaced, even by an equal value.
    const last = settled.get(element);
    const since = last && last.meaning === meaning ? last.since : performance.now();
    settled.set(element, { meaning, since });

    const left = since + ms - performance.now();
    element.toggleAttribute('data-settling', left > 0);
    const timer = setTimeout(() => element.removeAttribute('data-settling'), left);

    // A press that began earlier may be held for longer than the moment lasts.
    const dropEarlyPress = (click: Event) => {
      if (!(click as MouseEvent).detail || pressedAt >= since + ms) return;
      click.preventDefault();
      click.stopImmediatePropagation();
    };
    element.addEventListener('click', dropEarlyPress, true);
    return () => {
      clearTimeout(timer);
      element.removeAttribute('data-settling');
      element.removeEventListener('click', dropEarlyPress, true);
    };
  };
}

/** Call it when a tap removes what was tapped, so that a double tap does not hit what lay beneath. */
export function absorbSecondTap(): void {
  const left = release.at + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  Object.assign(cover.style, { left: `${release.x}px`, top: `${release.y}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), left);
}
