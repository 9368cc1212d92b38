import type { Schemas } from '../../api/types';
import { site } from '../../site.svelte';

type Summary = Schemas['TournamentSummary'];
export type Plan = Schemas['NewTournament'];
/** A league is a round robin with an end date, but people think of it as a format. */
export type Kind = Summary['format'] | 'league';
export type Pace = 'live' | 'real' | 'days';

/** What the form holds. It keeps choices that do not apply now, in case they do again. */
export interface Draft {
  name: string;
  description: string;
  kind: Kind;
  pace: Pace;
  /** Empty for the ladder's. */
  clock: string;
  days: NonNullable<Summary['days']>;
  rules: Summary['rules'];
  bestOf: Summary['best_of'];
  scheduled: boolean;
  /** Both as a `datetime-local` input has them. */
  starts: string;
  ends: string;
  minutes: number;
  /** 0 leaves it to the size of the field. */
  rounds: number;
  breakSeconds: number;
  byHand: boolean;
  rated: boolean;
  guests: boolean;
  bots: boolean;
  listed: boolean;
  weekly: boolean;
}

export const PRESETS = {
  night: { kind: 'swiss', bestOf: 1 },
  league: { kind: 'league', bestOf: 3 },
  cup: { kind: 'knockout', bestOf: 3 },
} as const satisfies Record<string, Partial<Draft>>;
export type Preset = keyof typeof PRESETS;

const EVENING_HOUR = 19;
const LEAGUE_DAYS = 28;

export const kindOf = (event: Pick<Summary, 'league' | 'format'>): Kind =>
  event.league ? 'league' : event.format;

export function localInput(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16);
}

function evening(daysAhead: number): string {
  const date = new Date();
  date.setDate(date.getDate() + daysAhead + (date.getHours() >= EVENING_HOUR ? 1 : 0));
  date.setHours(EVENING_HOUR, 0);
  return localInput(date);
}

export const newDraft = (): Draft => ({
  name: '',
  description: '',
  ...PRESETS.night,
  pace: 'live',
  clock: '',
  days: 3,
  rules: site.ranked_rules,
  scheduled: false,
  starts: evening(0),
  ends: evening(LEAGUE_DAYS),
  minutes: 60,
  rounds: 0,
  breakSeconds: 30,
  byHand: false,
  rated: false,
  guests: true,
  bots: false,
  listed: true,
  weekly: false,
});

export function draftOf(event: Summary): Draft {
  const blank = newDraft();
  const input = (seconds: number | null) => seconds && localInput(new Date(seconds * 1000));
  return {
    name: event.name,
    description: event.description,
    kind: kindOf(event),
    pace: event.real_cards ? 'real' : event.days ? 'days' : 'live',
    clock: event.clock ?? '',
    days: event.days ?? blank.days,
    rules: event.rules,
    bestOf: event.best_of,
    scheduled: event.starts_at !== null,
    starts: input(event.starts_at) || blank.starts,
    ends: input(event.ends_at) || blank.ends,
    minutes: event.minutes ?? blank.minutes,
    rounds: event.rounds ?? 0,
    breakSeconds: event.break_seconds,
    byHand: event.manual_rounds,
    rated: event.rated,
    guests: event.guests,
    bots: event.bots,
    listed: event.listed,
    weekly: false,
  };
}

/** The request for a draft, without the choices that do not apply to it. */
export function planOf(draft: Draft, organiser: boolean): Plan {
  const { kind } = draft;
  const pace = kind === 'arena' ? 'live' : draft.pace;
  const rated = organiser && draft.rated && pace === 'live';
  const listed = organiser && draft.scheduled && draft.listed;
  const seconds = (input: string) => new Date(input).getTime() / 1000 || null;
  return {
    name: draft.name,
    description: draft.description,
    format: kind === 'league' ? 'round_robin' : kind,
    rules: rated ? site.ranked_rules : draft.rules,
    clock: (pace === 'live' && draft.clock) || null,
    days: pace === 'days' ? draft.days : null,
    real_cards: pace === 'real',
    best_of: kind === 'arena' ? 1 : draft.bestOf,
    rated,
    guests: draft.guests && !rated,
    bots: draft.bots && !rated && pace !== 'real',
    starts_at: draft.scheduled ? seconds(draft.starts) : null,
    ends_at: kind === 'league' ? seconds(draft.ends) : null,
    minutes: kind === 'arena' ? draft.minutes : null,
    rounds: (kind === 'swiss' && draft.rounds) || null,
    break_seconds: draft.breakSeconds,
    manual_rounds: draft.byHand && kind !== 'arena' && kind !== 'league',
    listed,
    weekly: listed && draft.weekly && kind !== 'league',
  };
}
