import { errorText } from '../api/errors';

/** One thing that a button or form sets going: whether it is under way, and why it last failed. */
export class Task {
  busy = $state(false);
  error = $state.raw<unknown>(null);

  /** `onError` also hears of each failure, for instance `toastError`. */
  constructor(private readonly onError?: (error: unknown) => void) {}

  get message(): string {
    return this.error ? errorText(this.error) : '';
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      this.error = error;
      this.onError?.(error);
    } finally {
      this.busy = false;
    }
  }
}
