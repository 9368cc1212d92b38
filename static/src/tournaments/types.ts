import type { Schemas } from '../api/types';

export type Act = Schemas['TournamentAct'];
export type Entry = Schemas['TournamentEntry'];
export type Match = Schemas['TournamentMatch'];
export type Page = Schemas['TournamentPage'];
export type Score = Schemas['RunningScore'];
export type Standing = Schemas['TournamentStanding'];
