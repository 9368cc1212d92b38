import { t } from '../i18n';
import type { IconName } from '../ui/icons';
import type { RatingChange } from './types';

export interface Milestone {
  icon: IconName;
  text: string;
}

function rankMilestone({ became_ranked, rank, rank_before }: RatingChange): Milestone | null {
  if (became_ranked)
    return {
      icon: 'star',
      text: rank ? t('milestone.ranked.at', { rank }) : t('milestone.ranked'),
    };
  if (!rank || (rank_before && rank >= rank_before)) return null;
  if (rank === 1) return { icon: 'trophy', text: t('milestone.first') };
  const text = rank_before
    ? t('milestone.climbed.from', { rank, before: rank_before })
    : t('milestone.climbed', { rank });
  return { icon: 'up', text };
}

/** What a rated game brought its player that is worth a moment, the greatest first. */
export function milestonesOf(change: RatingChange | undefined): Milestone[] {
  if (!change) return [];
  const peak: Milestone = { icon: 'chart', text: t('milestone.peak') };
  return [rankMilestone(change), change.new_peak ? peak : null].filter((each) => each !== null);
}

/** Where the player stands when no milestone says so: their rank, or how far off one is. */
export function standingText(change: RatingChange): string {
  if (rankMilestone(change)) return '';
  if (change.rank) return t('result.rank', { rank: change.rank });
  return change.games_needed ? t('result.toGo', { count: change.games_needed }) : '';
}
