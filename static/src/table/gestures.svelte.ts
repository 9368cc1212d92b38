import type { Placed } from './layout/cards';

const DRAG_PIXELS = 10;
const LONG_PRESS_MS = 450;
const HOVER_MS = 500;

interface Handlers {
  /** Whether the card may be dragged; if so, it is now picked. */
  lift(card: Placed): boolean;
  drop(card: Placed, x: number, y: number): void;
  explain(card: Placed | null, how: 'hover' | 'press'): void;
}

function pointOf(event: PointerEvent): { x: number; y: number } {
  const { left, top } = (event.currentTarget as Element).closest('main')!.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Tells a click from a drag, a long press and a lingering pointer. Places are from the table's corner. */
export class Gestures {
  drag = $state<{ key: string; x: number; y: number } | null>(null);
  hovered = $state<string | null>(null);
  #press: { card: Placed; x: number; y: number } | null = null;
  #spent = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly handlers: Handlers) {}

  /** Whether a click only ends a drag or a long press. */
  spent(click: MouseEvent): boolean {
    return this.#spent && click.detail > 0;
  }

  /** The pointer listeners of one card's button. */
  listeners(card: Placed) {
    return {
      onpointerenter: (event: PointerEvent) => this.#enter(card, event),
      onpointerleave: (event: PointerEvent) => this.#leave(event),
      onpointerdown: (event: PointerEvent) => this.#down(card, event),
      onpointermove: (event: PointerEvent) => this.#move(event),
      onpointerup: (event: PointerEvent) => this.#up(event),
      onpointercancel: () => this.cancel(),
      oncontextmenu: (event: Event) => event.preventDefault(),
    };
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#press = null;
    this.drag = null;
  }

  #later(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #enter(card: Placed, event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    this.hovered = card.key;
    this.#later(HOVER_MS, () => this.handlers.explain(card, 'hover'));
  }

  #leave(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    clearTimeout(this.#timer);
    this.hovered = null;
    this.handlers.explain(null, 'hover');
  }

  #down(card: Placed, event: PointerEvent): void {
    if (event.button !== 0) return;
    this.cancel();
    this.#spent = false;
    this.#press = { card, ...pointOf(event) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse') return;
    this.#later(LONG_PRESS_MS, () => {
      this.#spent = true;
      this.handlers.explain(card, 'press');
    });
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (!press) return;
    const { x, y } = pointOf(event);
    if (!this.drag) {
      if (Math.hypot(x - press.x, y - press.y) < DRAG_PIXELS) return;
      clearTimeout(this.#timer);
      if (!this.handlers.lift(press.card)) return;
      this.#spent = true;
    }
    this.drag = { key: press.card.key, x, y };
  }

  #up(event: PointerEvent): void {
    const { x, y } = pointOf(event);
    const card = this.drag && this.#press?.card;
    this.cancel();
    if (card) this.handlers.drop(card, x, y);
  }
}
