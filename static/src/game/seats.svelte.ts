/** The seats that this browser has taken. The server forgets them when the player is signed out. */
import { readStored, writeStored } from '../stored';
import type { Seat } from '../table/types';
import type { Snapshot } from './types';

const KEY = 'cuttle.seats';
const KEPT = 60;

/** Game ids and seats, the latest first. */
function readSeats(): [string, Seat][] {
  const { seats } = readStored(() => localStorage, KEY, { seats: [] as unknown });
  return Array.isArray(seats) ? (seats.filter(Array.isArray) as [string, Seat][]) : [];
}

/** Notes each seat that a snapshot gives, for as long as the calling component lives. */
export function rememberSeats(read: () => Snapshot | null): void {
  const id = $derived(read()?.game_id);
  const seat = $derived(read()?.seat ?? null);
  $effect(() => {
    if (seat === null) return;
    const others = readSeats().filter(([other]) => other !== id);
    writeStored(() => localStorage, KEY, { seats: [[id, seat], ...others].slice(0, KEPT) });
  });
}

/** The seat that this browser had in a game that it is now only shown as a spectator. */
export function lostSeat({ game_id, seat }: Snapshot): Seat | null {
  return seat === null ? (readSeats().find(([id]) => id === game_id)?.[1] ?? null) : null;
}

export const isLastTable = (gameId: string) => readSeats()[0]?.[0] === gameId;
