import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Seat = number;
export type Rules = Schemas['Snapshot']['rules'];
export type View = Schemas['View'];
export type GameEvent = Schemas['Event'];
/** The engine's reason, as a code, for each card or use that is not legal now. */
export type Refusals = Partial<Record<string, string>>;

/** Who sits in a seat. The tutorial's players have only a name. */
export type TablePlayer = Pick<Schemas['Player'], 'username'> & Partial<Schemas['Player']>;

/** Who is at the table, and which of them is reading: that seat is called "you". */
export interface Seating {
  players: TablePlayer[];
  seat: Seat | null;
  /** The seat at the bottom of the screen, where there is a table. */
  near?: Seat;
}
