import type { Schemas } from '../api/types';
import { t } from '../i18n';
import { labelledName, type Named } from './botName';

export type VersusRecord = Schemas['Versus'];

export const rivalryUrl = (first: string, second: string) =>
  `/player/${encodeURIComponent(first)}/versus/${encodeURIComponent(second)}`;

export const hasMet = ({ games, series }: VersusRecord) => [...games, ...series].some(Boolean);

/**
 * Who leads in games, in one short sentence. The record is from the side of `players[0]`, who is
 * addressed as "you" when `own`.
 */
export function leadText(
  { games: [wins, losses] }: VersusRecord,
  players: [Named, Named],
  own: boolean,
): string {
  if (wins === losses) return t('versus.level', { wins, losses });
  if (own) return t(wins > losses ? 'versus.ahead' : 'versus.behind', { wins, losses });
  return wins > losses
    ? t('versus.leader', { name: labelledName(players[0]), wins, losses })
    : t('versus.leader', { name: labelledName(players[1]), wins: losses, losses: wins });
}
