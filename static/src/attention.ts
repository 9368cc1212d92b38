import { t } from './i18n';
import { site } from './site.svelte';

// Short, because pressing Play and walking off must not cost a rated game.
const IDLE_MS = 20_000;

let pageTitle = document.title;
let alert: string | null = null;
let lastInput = performance.now();

function showTitle(): void {
  document.title = alert ? `● ${alert}` : pageTitle;
}

export function setTitle(page: string): void {
  pageTitle = t('site.title', { page, club: site.club.name });
  showTitle();
}

/** Whether somebody is plausibly looking at this tab. */
export function isAttentive(): boolean {
  return !document.hidden && performance.now() - lastInput < IDLE_MS;
}

/** While the visitor is away, show `text` as the tab's title. It goes when they are back. */
export function requestAttention(text: string): void {
  if (isAttentive()) return;
  alert = text;
  showTitle();
}

export function clearAttention(): void {
  if (alert === null) return;
  alert = null;
  showTitle();
}

function noteInput(): void {
  lastInput = performance.now();
  clearAttention();
}

for (const event of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
  addEventListener(event, noteInput, { passive: true, capture: true });
}
document.addEventListener('visibilitychange', () => document.hidden || noteInput());
