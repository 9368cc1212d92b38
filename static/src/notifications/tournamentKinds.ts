/** How the notifications about a tournament read. In their parameters, `name` is the tournament's. */
import { t } from '../i18n';
import { dateText } from '../ui/format';
import type { Describe, Description } from './kinds';

type Words = Pick<Description, 'title' | 'text'> & Partial<Description>;
type Facts = Parameters<Describe>[0] & { other: string };

function about(words: (facts: Facts, gameId: string | null) => Words): Describe {
  return (facts, { player, game_id }) => ({
    icon: 'trophy',
    href: `/tournaments/${facts.tournament_id}`,
    toldByPage: true,
    ...words({ ...facts, other: String(player ?? facts.opponent ?? t('table.deleted')) }, game_id),
  });
}

export const TOURNAMENT_KINDS: Record<string, Describe> = {
  tournament_invited: about((facts) => ({ title: t('told.invited', facts), banner: true })),
  tournament_starting: about((facts) => ({
    title: t('told.starting', {
      ...facts,
      time: dateText(Number(facts.starts_at), { timeStyle: 'short' }),
    }),
    text: facts.needs_presence
      ? t('told.starting.text')
      : facts.days
        ? t('told.starting.days')
        : undefined,
    banner: true,
  })),
  league_started: about((facts) => ({
    title: t('told.league', facts),
    text: t('told.league.text'),
    banner: true,
  })),
  tournament_due: about((facts) => ({
    title: t('told.due', facts),
    text: t('told.due.text'),
    banner: true,
  })),
  // A game has its own banner, so only a match with real cards needs one.
  match_called: about((facts, gameId) => ({
    title: t(facts.table ? 'told.called.table' : 'told.called', facts),
    text: facts.name,
    ...(gameId ? { href: `/game/${gameId}` } : { banner: true }),
  })),
  match_ready: about((facts) => ({
    title: t('told.ready', facts),
    text: facts.name,
    banner: true,
  })),
  match_forfeited: about((facts) => ({
    icon: 'flag',
    title: t(facts.reason === 'busy' ? 'told.forfeited.busy' : 'told.forfeited', facts),
    text: facts.paused ? t('told.forfeited.paused', facts) : facts.name,
    toldByPage: false,
  })),
  match_ruled: about((facts) => ({
    icon: 'flag',
    title: t(`told.ruled.${facts.result as 'win' | 'loss' | 'draw'}`, facts),
    text: facts.name,
    banner: true,
  })),
  tournament_left_out: about((facts) => ({ title: t('told.leftOut', facts) })),
  tournament_removed: about((facts) => ({ title: t('told.removed', facts) })),
  tournament_cancelled: about((facts) => ({ title: t('told.cancelled', facts) })),
  tournament_over: about((facts) => ({
    title: t(facts.place === 1 ? 'told.won' : facts.place ? 'told.placed' : 'told.over', facts),
  })),
};
