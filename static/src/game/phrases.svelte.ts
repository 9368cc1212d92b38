import { on } from '../api/socket.svelte';
import { preferences } from '../preferences.svelte';
import { play } from '../sound';

export const PHRASES = ['hello', 'good_luck', 'nice_move', 'oops', 'thanks', 'good_game'] as const;
export type Phrase = (typeof PHRASES)[number];

const SHOWN_MS = 4000;

/** What each seat has just said, for as long as the calling component lives. */
export function listenForPhrases(gameId: string, mySeat: () => number | null): (Phrase | null)[] {
  const said = $state<(Phrase | null)[]>([null, null]);
  const timers: ReturnType<typeof setTimeout>[] = [];

  $effect(() =>
    on('game:phrase', ({ game_id, seat, phrase }) => {
      if (game_id !== gameId || (preferences.mutePhrases && seat !== mySeat())) return;
      said[seat] = phrase;
      play('phrase');
      clearTimeout(timers[seat]);
      timers[seat] = setTimeout(() => (said[seat] = null), SHOWN_MS);
    }),
  );
  return said;
}
