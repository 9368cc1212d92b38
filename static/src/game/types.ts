import type { GameEvent, Refusals, Rules, Sitter, View } from '../table/types';
export type RatedReason =
  'queue' | 'rematch' | 'guest' | 'challenge' | 'bot' | 'late' | 'cap' | 'unrated' | 'aborted';
export interface Snapshot {
  game_id: string;
  version: number;
  status: 'waiting' | 'playing' | 'over';
  rules: Rules;
  rated: boolean;
  seat: number | null;
  ply: number;
  to_move: number | null;
  legal: string[];
  view: View;
  players: Sitter[];
  rated_reason: RatedReason;
  outcome: null | {
    winner: number | null;
    reason:
      'goal' | 'resignation' | 'timeout' | 'abandonment' | 'stalemate' | 'agreement' | 'aborted';
  };
  series: {
    id: string;
    best_of: number | null;
    wins: number[];
    over: boolean;
    winner: number | null;
    forfeited: boolean;
    number: number;
    tally: number[];
  };
  clock: null | {
    initial: number;
    increment: number;
    ms: number[];
    running: number | null;
    free_ms: number;
  };
  events: GameEvent[];
  refusals?: Refusals;
  draw_offer?: number;
  away?: (number | null)[];
  waiting?: { joined: boolean[]; ms: number };
  rating_changes?: { before: number; after: number; provisional: boolean }[];
  rematch?: {
    offers: boolean[];
    declined: number | null;
    rated: boolean;
    reason: RatedReason;
    rated_for_ms: number | null;
    next_game_id: string | null;
  };
  history?: GameEvent[];
  commitment?: string;
}

/** A dialog that the page opens over the table. */
export type Question = 'resign' | 'leave' | 'report';
