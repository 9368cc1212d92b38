import { t, type MessageKey } from '../i18n';
import { pointsOf, rankOf, type Rank } from './names';

export type Use = 'points' | 'oneoff' | 'permanent' | 'jack' | 'counter';
export interface Explanation {
  use: Use;
  title: string;
  text: string;
}

export const RULESETS = ['cttl', 'classic', 'tournament'] as const;
export type RulesetId = (typeof RULESETS)[number];

/** A player's goal with no Kings, one King, and so on up to four. */
export const GOALS: Record<RulesetId, number[]> = {
  cttl: [21, 14, 10, 7, 5],
  classic: [21, 14, 10, 7, 5],
  tournament: [21, 14, 10, 5, 0],
};

/** The ranks whose effect is not the Standard one. */
const VARIANTS: Record<RulesetId, Partial<Record<Rank, MessageKey>>> = {
  cttl: {},
  classic: {
    2: 'effect.2.classic',
    3: 'effect.3.classic',
    5: 'effect.5.classic',
    9: 'effect.9.classic',
    Q: 'effect.Q.classic',
  },
  tournament: {
    5: 'effect.5.tournament',
    7: 'effect.7.tournament',
    9: 'effect.9.tournament',
  },
};

const LASTING: Partial<Record<Rank, Use>> = {
  8: 'permanent',
  J: 'jack',
  Q: 'permanent',
  K: 'permanent',
};

const explanation = (use: Use, text: string) => ({ use, title: t(`use.${use}`), text });

function goals(rules: string) {
  const [, one, two, three, four] = GOALS[rules as RulesetId];
  return { one, two, three, four };
}

/** What a card or rank does apart from scoring, scuttling and countering. */
export function effectText(card: string, rules: string): string {
  const rank = rankOf(card);
  return t(VARIANTS[rules as RulesetId][rank] ?? `effect.${rank}`, goals(rules));
}

/** Every use of a card in the hand, points first. */
export function explainCard(card: string, rules: string): Explanation[] {
  const rank = rankOf(card);
  const count = pointsOf(card);
  const uses: Explanation[] = [];
  if (count) uses.push(explanation('points', t('explain.points', { count })));
  if (rank !== 'T') uses.push(explanation(LASTING[rank] ?? 'oneoff', effectText(card, rules)));
  if (rank === '2') uses.push(explanation('counter', t('explain.counter')));
  return uses;
}

/** What a card is doing on the table. A Jack on a pile lies as a permanent. */
export function explainOnTable(
  card: string,
  rules: string,
  lying: 'points' | 'permanent',
): Explanation {
  const rank = rankOf(card);
  if (lying === 'points')
    return explanation('points', t('explain.table.points', { count: pointsOf(card) }));
  const key: MessageKey =
    rank === 'Q' && rules === 'classic'
      ? 'explain.table.Q.classic'
      : `explain.table.${rank as '8' | 'J' | 'Q' | 'K'}`;
  return explanation(LASTING[rank] ?? 'permanent', t(key, goals(rules)));
}
