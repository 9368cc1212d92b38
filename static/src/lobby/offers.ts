import { t } from '../i18n';
import { session } from '../session.svelte';
import { labelledName } from '../ui/botName';
import { inSeries, opponentIn } from './games';

/** An opponent who waits at a finished game's table for the next one. */
export interface Offer {
  gameId: string;
  text: string;
}

export function currentOffers(): Offer[] {
  const { series = [], offer = null } = session.me ?? {};
  return [...series, ...(offer ? [offer] : [])]
    .filter(({ opponent_ready }) => opponent_ready)
    .map((own) => {
      const what = !inSeries(own.game) ? 'rematch' : own.game.series.over ? 'series' : 'ready';
      return {
        gameId: own.game.game_id,
        text: t(`banner.${what}`, { name: labelledName(opponentIn(own)) }),
      };
    });
}
