import type { Schemas } from '../api/types';

export type GameMatch = Schemas['GameMatch'];
export type PastSeason = Schemas['PastSeason'];
export type SeasonTable = Schemas['SeasonTable'];
export type WeekInProgress = Schemas['WeekInProgress'];
