import type { components } from './schema';

export type Schemas = components['schemas'];

export type Friend = Schemas['Friend'];
export type GamePage = Schemas['GamePage'];
export type Leaderboard = Schemas['Leaderboard'];
export type Player = Schemas['Player'];
export type Profile = Schemas['Profile'];
export type RatingPoint = Schemas['RatingPoint'];
export type Score = Schemas['Score'];
export type SeriesDetails = Schemas['SeriesDetails'];
export type Standing = Schemas['Standing'];
