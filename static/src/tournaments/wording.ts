import type { Schemas } from '../api/types';
import { locale, t } from '../i18n';
import { dateText } from '../ui/format';
import { shownName } from '../ui/names';
import type { Act, Match, Page, Standing } from './types';

type Section = Schemas['BracketSlot']['section'];

export const isKnockout = ({ format }: Pick<Page, 'format'>) => format.endsWith('knockout');

/** Whether all of a round's matches are played before any of the next. */
export const goesByRounds = (page: Page) =>
  page.format === 'swiss' || (page.format === 'round_robin' && !page.league);

/** The round whose pairings are on show: they may be made before it begins. */
export function currentRound({ round, matches }: Page): number {
  const open = matches.filter(({ status }) => status !== 'over').map((match) => match.round);
  return open.length ? Math.min(...open) : round;
}

/** 2.5 is "2½". */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  return points - whole === 0.5 ? `${whole || ''}½` : points.toLocaleString(locale());
}

export function timerText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const momentText = (date: number) =>
  dateText(date, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

export function roundText(round: number, rounds: number | null): string {
  return rounds ? t('tournament.round.of', { round, rounds }) : t('tournament.round', { round });
}

/** A knockout's stage, given how many more its section has. */
export function stageText(section: Section, left: number, round: number, double: boolean): string {
  if (section === 'final') return t('tournament.stage.grand');
  if (double) return t(`tournament.stage.${section}${left ? '' : '.final'}`, { round });
  const named = (['final', 'semi', 'quarter'] as const)[left];
  return named ? t(`tournament.stage.${named}`) : t('tournament.round', { round });
}

/** How the whole tournament stands, and the date that it is counting down to. */
export function statusOf(page: Page): { text: string; at?: number | null; until?: string } {
  const { status, starts_at, ends_at, next_round_at, end_reason } = page;
  if (status === 'open') {
    const text = t(starts_at ? 'tournament.status.open' : 'tournament.status.byHand');
    return { text, at: starts_at, until: 'start' };
  }
  if (status !== 'running')
    return { text: t(`tournament.status.${status}.${end_reason ?? 'completed'}`) };
  if (page.held) return { text: t('tournament.status.held') };
  const text = goesByRounds(page)
    ? roundText(Math.max(page.round, 1), page.rounds)
    : t('tournament.status.running');
  return ends_at
    ? { text, at: ends_at, until: 'end' }
    : { text, at: next_round_at, until: 'round' };
}

/** What a match's score does not say. */
export function matchNote(match: Match): string {
  if (match.status === 'waiting') {
    if (match.held) return t('tournament.match.held');
    return t(match.forfeits_at ? 'tournament.match.delayed' : 'tournament.match.waiting');
  }
  if (match.status === 'playing' || match.result === null) return '';
  if (match.by_director) return t('tournament.match.byDirector');
  if (match.result !== 'played') return t(`tournament.match.${match.result}`);
  return match.winner_side === null ? t('tournament.match.drawn') : '';
}

/** The figure beside each name: games won where games decided it, and otherwise the match's point. */
export function matchFigures(match: Match): [string, string] | null {
  const { status, wins, winner_side, result } = match;
  if (status !== 'over') return wins.some(Boolean) ? [`${wins[0]}`, `${wins[1]}`] : null;
  if (winner_side === null) return result === 'played' ? ['½', '½'] : ['0', '0'];
  const byGames = wins[winner_side] > wins[1 - winner_side];
  return byGames ? [`${wins[0]}`, `${wins[1]}`] : winner_side ? ['0', '1'] : ['1', '0'];
}

export const TIEBREAKS = ['among_tied', 'buchholz', 'sonneborn_berger', 'games'] as const;

export const tiebreaksOf = (row?: Standing) => TIEBREAKS.filter((key) => row && row[key] !== null);

export function actText({ kind, by, players, round, drawn, text }: Act): string {
  const [first = '', second = ''] = players.map((name) => shownName(name));
  const name = by ?? t('table.deleted');
  const key =
    drawn && (kind === 'result' || kind === 'correct') ? (`${kind}.drawn` as const) : kind;
  return t(`tournament.act.${key}`, { name, first, second, round: round ?? '', text: text ?? '' });
}
