import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Replay = Schemas['Replay'];
export type Frame = Schemas['Frame'];
export type Game = Schemas['GameDetails'];
export type Mark = Schemas['Mark'];
export type ReviewStatus = Schemas['ReviewStatus'];
export type PlayerSummary = Schemas['PlayerSummary'];
export type Analysis = Schemas['Analysis'];
export type RatedMove = Schemas['RatedMove'];
