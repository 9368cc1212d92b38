import { http } from '../../api/http';
import type { Schemas } from '../../api/types';

/** The club's next event, which decides whether pages mention tournaments at all. */
export const next = $state<{ event: Schemas['NextTournament']['event'] }>({ event: null });

let asking: Promise<void> | null = null;

/** A failure leaves the last answer. */
export function refreshNext(): Promise<void> {
  return (asking ??= http
    .get('/api/tournaments/next')
    .then(
      ({ event }) => void (next.event = event),
      () => {},
    )
    .finally(() => (asking = null)));
}
