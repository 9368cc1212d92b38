import { pointsOf, rankOf } from '../cards/names';
import type { GameEvent } from './types';

export type Verb =
  | 'draw'
  | 'pass'
  | 'points'
  | 'scuttle'
  | 'permanent'
  | 'jack'
  | 'oneoff'
  | 'counter'
  | 'resolve'
  | 'take'
  | 'discard';

export interface Move {
  text: string;
  verb: Verb;
  /** The cards that are played, taken or discarded. */
  cards: string[];
  target: string | null;
}

export function readMove(text: string): Move {
  const [verb, ...named] = text.split(' ') as [Verb, ...string[]];
  if (verb === 'discard') return { text, verb, cards: named, target: null };
  return { text, verb, cards: named.slice(0, 1), target: named[1] ?? null };
}

/** The uses printed on a card, so that one that is not legal now can still be listed with its reason. */
export function usesOf(card: string): Verb[] {
  const rank = rankOf(card);
  if (rank === 'J') return ['jack'];
  if (!pointsOf(card)) return ['permanent'];
  if (rank === 'T') return ['points', 'scuttle'];
  return ['points', 'scuttle', rank === '8' ? 'permanent' : 'oneoff'];
}

/** The scrap from bottom to top: a card lies where the last move that named it left it. */
export function scrapInOrder(scrap: string[], events: GameEvent[]): string[] {
  const named = events.flatMap(({ move, effects }) => [
    ...move.split(' ').reverse(),
    ...effects.flatMap(({ cards }) => cards).reverse(),
  ]);
  return [...scrap].sort((a, b) => named.lastIndexOf(a) - named.lastIndexOf(b));
}
