import { untrack } from 'svelte';
import { ApiError } from '../api/errors';

const LEAST_GAP_MS = 1000;

/** Something fetched for a component, and fetched again whenever the state that `get` reads changes. */
export class Resource<T> {
  /** The last answer stays while the next is on its way, so that the page does not jump. */
  value = $state.raw<T>();
  error = $state.raw<unknown>(null);

  private latest?: Promise<T>;
  private askedAt = 0;

  constructor(private readonly get: () => Promise<T>) {
    $effect(() => void this.load({ quietly: false }));
  }

  get missing(): boolean {
    return this.error instanceof ApiError && this.error.status === 404;
  }

  /** If this fails the last answer stays on show, unless the failure is a 404. */
  reload = (): Promise<void> => untrack(() => this.load({ quietly: true }));

  /** Also reload when state that `cue` reads changes, and every `pollMs` while visible, until `settled`. */
  keepFresh(cue: () => unknown, pollMs: number, settled?: (value: T) => boolean): this {
    let cued = false;
    $effect(() => {
      cue();
      // The first run only starts listening: the constructor has just fetched.
      if (!cued) return void (cued = true);
      const timer = setTimeout(this.reload, this.askedAt + LEAST_GAP_MS - performance.now());
      return () => clearTimeout(timer);
    });
    $effect(() => {
      const timer = setInterval(() => {
        if (!document.hidden && !(this.value && settled?.(this.value))) void this.reload();
      }, pollMs);
      return () => clearInterval(timer);
    });
    return this;
  }

  private async load({ quietly }: { quietly: boolean }): Promise<void> {
    const attempt = (this.latest = this.get());
    this.askedAt = performance.now();
    try {
      const value = await attempt;
      if (attempt === this.latest) [this.value, this.error] = [value, null];
    } catch (error) {
      if (attempt !== this.latest) return;
      this.error = error;
      if (!quietly || this.missing) this.value = undefined;
    }
  }
}
