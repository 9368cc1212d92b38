import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Challenge = Schemas['Challenge'];
export type Circle = Schemas['Circle'];
export type Game = Schemas['GameSummary'];
export type Lobby = Schemas['Lobby'];
export type OwnGame = Schemas['OwnGame'];
