import { ApiError } from '../api/errors';

/** Whether a guest's games go with them into the account that they sign in to. */
export class GuestChoice {
  bring = $state(true);

  /** If the games cannot come, this fails with the reason, and the next try leaves them. */
  async signIn(send: (guest_games: 'require' | 'leave') => Promise<unknown>): Promise<void> {
    try {
      await send(this.bring ? 'require' : 'leave');
    } catch (error) {
      if (error instanceof ApiError && error.code === 'guest_games_left') this.bring = false;
      throw error;
    }
  }
}
