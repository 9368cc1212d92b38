import type { GameEvent, Seat, View } from '../table/types';
import type { Frame } from './types';

/** Whether `seat` could see this player's hand. No seat at all sees both. */
const sees = (seat: Seat | null, holder: Seat | null, { exposed }: Frame) =>
  seat === null || holder === null || holder === seat || exposed[holder];

/** A position as a seat saw it. */
export function viewFrom(frame: Frame, seat: Seat | null): View {
  const hands = frame.view.hands.map((hand, holder) => (sees(seat, holder, frame) ? hand : null));
  return { ...frame.view, hands };
}

/** The whole game's moves as a seat saw them. Only a draw can be hidden. */
export function eventsFrom(frames: Frame[], seat: Seat | null): GameEvent[] {
  return frames.flatMap((frame) => {
    if (!frame.event) return [];
    const effects = frame.event.effects.map((effect) =>
      effect.kind === 'draw' && !sees(seat, effect.seat, frame)
        ? { ...effect, cards: effect.cards.map(() => null) }
        : effect,
    );
    return { ...frame.event, effects };
  });
}
