import { ApiError, errorText } from '../api/errors';
import { t } from '../i18n';
import { session } from '../session.svelte';
import { turnOn } from './device';
import { obstacle } from './support';

/** Turning push on from a button, and saying why when that does not work. */
export class PushSwitch {
  obstacle = $state(obstacle());
  busy = $state(false);
  problem = $state('');

  async turnOn(): Promise<boolean> {
    if (!session.me) return false;
    [this.busy, this.problem] = [true, ''];
    try {
      if (await turnOn(session.me.username)) return true;
      this.obstacle = obstacle();
      if (!this.obstacle) this.problem = t('push.problem.unanswered');
    } catch (error) {
      this.problem = error instanceof ApiError ? errorText(error) : t('push.problem.service');
    } finally {
      this.busy = false;
    }
    return false;
  }
}
