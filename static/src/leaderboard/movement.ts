import type { Leaderboard, Standing } from '../api/types';
import { locale, t } from '../i18n';

export const signed = (change: number) =>
  change.toLocaleString(locale(), { signDisplay: 'always', useGrouping: false }).replace('-', '−');

/** Between the ratings as they are shown. */
export const ratingMoved = ({ rating, rating_week_ago }: Standing) =>
  Math.round(rating) - Math.round(rating_week_ago);

/** Places gained in the week, or `new` for someone who had no rank a week ago. */
export function placesMoved({ rank, rank_week_ago }: Standing): number | 'new' {
  if (!rank) return 0;
  return rank_week_ago ? rank_week_ago - rank : 'new';
}

/** For a ranked player, who leads if nobody is above them. */
export function nextPlaceText(above: Leaderboard['next_place']): string {
  if (!above) return t('leaderboard.next.none');
  const params = { name: above.username, count: above.gap };
  return t(above.gap ? 'leaderboard.next.behind' : 'leaderboard.next.level', params);
}
