import { http } from '../api/http';
import type { Schemas } from '../api/types';
import { toastError } from '../ui/toast.svelte';

export type Choices = Schemas['Choices'];

/** A player's choices, shown at once and saved in the order made. A refused one is undone. */
export class ChoicesForm {
  current: Choices;
  private saved: Choices;
  private saving: Promise<void> = Promise.resolve();

  constructor(saved: Choices) {
    this.saved = saved;
    this.current = $state.raw(saved);
  }

  change(changes: Partial<Choices>): Promise<void> {
    this.current = { ...this.current, ...changes };
    return (this.saving = this.saving.then(() => this.save()));
  }

  private async save(): Promise<void> {
    const body = this.current;
    if (body === this.saved) return;
    try {
      await http.put('/api/notifications/settings', { body });
      this.saved = body;
    } catch (error) {
      this.current = this.saved;
      toastError(error);
    }
  }
}
