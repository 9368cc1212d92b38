import type { Schemas } from '../api/types';

export type Puzzle = Schemas['Puzzle'];
export type Step = Schemas['PuzzleStep'];
export type Verdict = Schemas['PuzzleVerdict'];
export type Theme = Verdict['themes'][number];
export type Aim = Extract<Theme, `win_${string}` | 'survive'>;
export type Idea = Exclude<Theme, Aim>;
