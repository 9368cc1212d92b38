import type { Controls } from './controls.svelte';
import type { Option } from './prompt';

/** The key that presses each button of the prompt. */
export const OPTION_KEYS: Partial<Record<Option['verb'], string>> = {
  points: 'P',
  scuttle: 'S',
  oneoff: 'O',
  permanent: 'E',
  jack: 'E',
  counter: 'C',
  take: 'T',
  discard: 'T',
};

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * The key as a shortcut names it, in capitals. A letter of another alphabet, or a symbol where the
 * digits are, counts as the Latin letter or digit in its place on the keyboard.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>) {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  if (letter && /[^ -~]/.test(key)) return letter;
  return digit && !shiftKey ? digit : key.toUpperCase();
}

const ignore = () => {};
const all = (root: Element, selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];

/** Where the focus goes when nothing else asks for it. */
const HOME = ['[data-zone=near-hand] [tabindex="0"]', '[data-pile=deck]'];

function focusFirst(board: HTMLElement, selectors: string[]): void {
  selectors.flatMap((selector) => all(board, selector))[0]?.focus();
}

/** Left and right go along a zone, or among the lit targets; up and down go from zone to zone. */
function step(board: HTMLElement, from: HTMLElement, [across, down]: [number, number]): void {
  const zones = all(board, '[data-zone]:has(button)');
  const zone = from.closest<HTMLElement>('[data-zone]');
  if (!zone) return focusFirst(board, HOME);
  const stops = down
    ? zones.map((other) => all(other, 'button:not([tabindex="-1"])')[0])
    : from.matches('[data-target]') && board.matches('[data-aiming]')
      ? all(board, '[data-target]')
      : all(zone, 'button');
  const here = down ? zones.indexOf(zone) : stops.indexOf(from);
  stops.at((here + across + down) % stops.length)?.focus();
}

/** Puts the focus where the next step of the decision is taken. */
export function focusNextStep(board: HTMLElement, { decision }: Controls): void {
  const picking = decision.picked.length < decision.wanted;
  focusFirst(board, [
    ...(decision.aim ? ['[data-target]'] : []),
    picking ? '[data-verb=resolve]' : '[data-verb]:not([aria-disabled=true])',
    '[data-card][aria-pressed]:focus',
    '[data-card][aria-pressed][tabindex="0"]',
    ...HOME,
  ]);
}

interface ShortcutContext {
  board: HTMLElement;
  controls: Controls;
  options: Option[];
  /** What the keys that make no move do. */
  others: Record<string, () => void>;
  /** The focus is only where a click left it, so Space and the arrows are not meant for that control. */
  clicked: boolean;
}

/** What a key does at the table, if anything. */
export function shortcut(
  event: KeyboardEvent,
  { board, controls, options, others, clicked }: ShortcutContext,
): (() => void) | undefined {
  const from = event.target as HTMLElement;
  const { decision } = controls;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (from.closest('dialog, input:not([type=radio], [type=checkbox]), select, textarea')) return;
  const key = keyOf(event);
  const arrow = STEPS[event.key];
  if (arrow) {
    // With no card in focus the arrows are left to a page that has no moves to make, such as a replay.
    const free = clicked || !from.closest('aside');
    const ours = from.closest('[data-zone]') || (decision.open && free);
    return ours ? () => step(board, from, arrow) : undefined;
  }
  // A key that is held down would go on to answer the next question.
  if (event.repeat)
    return ['ENTER', ' '].includes(key) &&
      decision.situation.seat !== null &&
      from.matches('[data-zone] button')
      ? ignore
      : undefined;
  if (key === 'ESCAPE') return () => controls.back();
  if (key === ' ') {
    const control = from.matches('a, input, button:not([data-card], [data-pile])');
    if (control && !clicked) return;
    const decline = options.find(({ verb }) => verb === 'resolve')?.choose;
    // A decline that comes too late must not draw a card.
    return decline ?? (clicked && from.matches('[data-pile]') ? ignore : undefined);
  }
  if (key === 'D') {
    const move = decision.find('draw') ?? decision.find('pass');
    return move && (() => void decision.play(move.text));
  }
  if (/^\d$/.test(key)) {
    const card = decision.candidates[(Number(key) + 9) % 10];
    if (!card) return;
    return () => {
      focusFirst(board, [`[data-card="${card}"]`]);
      decision.toggle(card);
    };
  }
  return options.find(({ verb }) => OPTION_KEYS[verb] === key)?.choose ?? others[key];
}
