import { on, onConnect, request } from '../api/socket.svelte';
import type { Snapshot } from '../game/types';
import { t } from '../i18n';
import { session } from '../session.svelte';
import { opponentIn } from './games';

/** An opponent who waits at a finished game's table for the next one. */
export interface Offer {
  gameId: string;
  text: string;
}

let overheard = $state.raw<Snapshot | null>(null);

/** Hear of a rematch offered at my finished game, until the returned function is called. */
export function overhearTable(game_id: string): () => void {
  const stops = [
    on<Snapshot>('game:state', (snapshot) => {
      if (snapshot.game_id === game_id) overheard = snapshot;
    }),
    onConnect(() => void request('game:join', { game_id })),
  ];
  return () => {
    for (const stop of stops) stop();
    overheard = null;
    void request('game:leave', { game_id });
  };
}

function overheardOffer(): Offer[] {
  if (!overheard) return [];
  const { game_id, seat, rematch, players, series } = overheard;
  if (seat === null || !rematch?.offers[1 - seat] || rematch.next_game_id) return [];
  const ofSeries = (series.best_of ?? 1) > 1;
  // The session already tells of a series that goes on.
  if (ofSeries && !series.over) return [];
  const name = players[1 - seat].username;
  return [{ gameId: game_id, text: t(ofSeries ? 'call.series' : 'call.rematch', { name }) }];
}

export function currentOffers(): Offer[] {
  const ready = session.me?.series.filter(({ opponent_ready }) => opponent_ready) ?? [];
  return ready
    .map((own) => ({
      gameId: own.game.game_id,
      text: t('call.ready', { name: opponentIn(own).username }),
    }))
    .concat(overheardOffer());
}
