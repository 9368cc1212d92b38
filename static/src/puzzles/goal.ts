import { t } from '../i18n';
import type { Puzzle, Step } from './types';

/** What is left to do after these steps. */
export function goalText({ goal, turns }: Pick<Puzzle, 'goal' | 'turns'>, steps: Step[] = []) {
  if (goal === 'survive') return t('puzzles.goal.survive');
  const returns = steps.filter(({ view }, at) => view.turn === 0 && steps[at - 1]?.view.turn === 1);
  return t('puzzles.goal.win', { count: turns - returns.length });
}
