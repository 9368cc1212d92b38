import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { absorbSecondTap, settle } from './settle';

let button: HTMLButtonElement;
let clicks: number;
let detach: (() => void) | void;

function show(meaning: string): void {
  detach?.();
  detach = settle(meaning)(button);
}
const press = () => button.dispatchEvent(new MouseEvent('pointerdown', { bubbles: true }));
const click = (detail = 1) => button.dispatchEvent(new MouseEvent('click', { detail }));

beforeEach(() => {
  vi.useFakeTimers();
  button = document.body.appendChild(document.createElement('button'));
  clicks = 0;
  button.onclick = () => clicks++;
});
afterEach(() => vi.useRealTimers());

test('a control ignores pointers when it appears and when its meaning changes', () => {
  for (const meaning of ['claim', 'draw']) {
    show(meaning);
    expect(button.hasAttribute('data-settling')).toBe(true);
    vi.advanceTimersByTime(500);
    expect(button.hasAttribute('data-settling')).toBe(false);
  }
  show('draw');
  expect(button.hasAttribute('data-settling')).toBe(false);
});

test('a control that is no longer guarded takes pointers at once', () => {
  show('counter');
  detach?.();
  expect(button.hasAttribute('data-settling')).toBe(false);
});

test('a press from before the change does nothing, however long it is held', () => {
  press();
  show('draw');
  vi.advanceTimersByTime(2000);
  click();
  expect(clicks).toBe(0);
  press();
  click();
  expect(clicks).toBe(1);
});

test('the keyboard is never held up', () => {
  show('draw');
  click(0);
  expect(clicks).toBe(1);
});

test('the place of a tap is covered only for as long as a double tap takes', () => {
  button.dispatchEvent(new MouseEvent('pointerup', { bubbles: true }));
  absorbSecondTap();
  expect(document.querySelector('.tap-cover')).not.toBeNull();
  vi.advanceTimersByTime(350);
  absorbSecondTap();
  expect(document.querySelector('.tap-cover')).toBeNull();
});
