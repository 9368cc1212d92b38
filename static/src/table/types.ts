export type Seat = number;
export type Rules = 'cttl' | 'classic' | 'tournament';
export interface View {
  hands: (string[] | null)[];
  hand_sizes: number[];
  points: string[][][];
  permanents: string[][];
  deck_size: number;
  scrap: string[];
  frozen: string[];
  passes: number;
  turn: number;
  phase: 'turn' | 'counter' | 'three' | 'four' | 'five' | 'seven' | 'limit' | 'over';
  scores: number[];
  goals: number[];
  protected: string[];
  pending: null | { card: string; target: string | null; counters: string[] };
  shown: string[];
}
export interface GameEvent {
  seat: number;
  move: string;
  effects: {
    kind:
      | 'draw'
      | 'resolved'
      | 'countered'
      | 'scrap'
      | 'return'
      | 'freeze'
      | 'switch'
      | 'show'
      | 'reshuffle';
    seat: number | null;
    cards: (string | null)[];
  }[];
}
export type Refusal =
  | 'frozen'
  | 'queen'
  | 'no_target'
  | 'too_low'
  | 'hand_full'
  | 'deck_empty'
  | 'scrap_empty'
  | 'only_threes'
  | 'opponent_hand_empty'
  | 'no_threes';
export type Refusals = Partial<Record<string, Refusal>>;

/** Who sits in a seat. The tutorial's players have only a name. */
export interface Sitter {
  username: string;
  kind?: 'member' | 'guest' | 'bot' | 'deleted';
  rating?: number | null;
  provisional?: boolean;
}
