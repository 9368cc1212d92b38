import { t } from '../i18n';
import { keyOf } from '../table/keyboard';
import type { Playback } from './playback.svelte';
import type { Review } from './review.svelte';
import type { Study } from './study.svelte';

/** The rows of the sheet of shortcuts. */
export const listKeys = () => [
  [t('keys.arrows'), t('replay.keys.step')],
  [t('replay.keys.ends'), t('replay.keys.jump')],
  [t('keys.space'), t('replay.keys.play')],
  ['V', t('replay.seat')],
  ['R', t('replay.keys.review')],
  ['B', t('replay.keys.better')],
  ['T', t('replay.keys.retry')],
  ['A', t('replay.keys.analyse')],
];

/** Acts on a key, unless it belongs to whatever has the focus. */
export function pressKey(
  event: KeyboardEvent,
  playback: Playback,
  review: Review,
  study: Study,
): void {
  const from = event.target as HTMLElement;
  // While a mistake is tried again, the keys are those that make moves.
  if (study.retry || event.ctrlKey || event.metaKey || event.altKey) return;
  const inList = from.closest('[data-moves]');
  if (!inList && from.closest('dialog, input:not([type=range])')) return;
  if (event.key.startsWith('Arrow') && from.closest('[data-zone]')) return;
  if (event.key === ' ' && from.closest('a, button')) return;
  const { line } = study;
  const actions: Record<string, () => void> = {
    ARROWLEFT: () => (line ?? playback).step(-1),
    ARROWRIGHT: () => (line ?? playback).step(1),
    ...(inList && { ARROWUP: () => playback.step(-1), ARROWDOWN: () => playback.step(1) }),
    HOME: () => playback.go(0),
    END: () => playback.go(playback.length),
    ' ': () => playback.togglePlaying(),
    V: () => playback.changeSeat(),
    R: () => review.proceed(),
    B: () => study.showBetterLine(),
    T: () => study.tryAgain(),
    A: () => (study.exploring = !study.exploring),
    ...(line && { ESCAPE: () => study.leave() }),
  };
  const act = actions[keyOf(event)];
  if (!act) return;
  event.preventDefault();
  act();
}
