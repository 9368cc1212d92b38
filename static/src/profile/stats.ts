import type { Profile, Standing } from '../api/types';
import { t } from '../i18n';
import { gamesIn, ratingText, rdOf, sumOf, winRateText } from '../ui/format';

export interface Stat {
  name: string;
  value: string | number;
  note?: string;
}

export function ratedStats(standing: Standing): Stat[] {
  const { rank, unlisted, games_needed, rated_games, peak, streak, best_streak } = standing;
  const unranked = unlisted
    ? t('leaderboard.unlisted')
    : t('leaderboard.needs', { count: games_needed });
  const run = t(streak > 0 ? 'people.wins' : 'people.losses', { count: Math.abs(streak) });
  return [
    {
      name: t('people.rating'),
      value: ratingText(standing),
      note: t('profile.rd', { rd: rdOf(standing) }),
    },
    {
      name: t('people.rank'),
      value: rank ? `#${rank}` : t('profile.unranked'),
      note: rank ? t('profile.ranked') : unranked,
    },
    {
      name: t('people.winRate'),
      value: winRateText(standing),
      note: t('profile.rated', { count: rated_games }),
    },
    ...(peak ? [{ name: t('profile.peak'), value: Math.round(peak) }] : []),
    {
      name: t('profile.streak'),
      value: streak ? run : t('rivalry.streak.none'),
      note: best_streak ? t('profile.streak.best', { count: best_streak }) : '',
    },
  ];
}

/** For a player with no rated games: how their other games went. */
export function unratedStats({ records }: Pick<Profile, 'records'>): Stat[] {
  const kinds = (['casual', 'computer'] as const)
    .map((kind) => ({ kind, score: sumOf(records.filter(({ category }) => category === kind)) }))
    .filter(({ score }) => gamesIn(score))
    .map(({ kind, score }) => ({
      name: t(`profile.against.${kind}`),
      value: t('game.score', { near: score.wins, far: score.losses }),
      note: t('rivalry.games', { count: gamesIn(score) }),
    }));
  const all = sumOf(records);
  return [
    { name: t('games.title'), value: gamesIn(all) },
    { name: t('people.winRate'), value: winRateText(all) },
    ...kinds,
  ];
}
