import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Dossier = Schemas['Dossier'];
export type LogEntry = Schemas['LogEntry'];
export type Measure = Schemas['NewRuling']['action'];
export type Report = Schemas['Report'];
