import type { Schemas, Score } from '../api/types';
import { t } from '../i18n';
import type { Stat } from '../profile/stats';
import { labelledName } from '../ui/botName';
import { gamesIn } from '../ui/format';

export type Rivalry = Schemas['Rivalry'];

const OPPOSITE = { win: 'loss', loss: 'win', draw: 'draw' } as const;

const swapped = ({ wins, losses, draws }: Score) => ({ wins: losses, losses: wins, draws });

export function fromOtherSide(rivalry: Rivalry): Rivalry {
  const { players, games, series } = rivalry;
  return {
    ...rivalry,
    players: [players[1], players[0]],
    games: [games[1], games[0], games[2]],
    series: [series[1], series[0]],
    rated: swapped(rivalry.rated),
    casual: swapped(rivalry.casual),
    streak: -rivalry.streak,
    recent: rivalry.recent.map((result) => OPPOSITE[result]),
  };
}

/** `own`: the viewer is the first player. */
export function headlineOf({ players, games, last_game }: Rivalry, own: boolean): string {
  const [first, second] = players.map(labelledName);
  const [wins, losses] = games;
  if (wins === losses) {
    const state = last_game ? 'level' : 'unmet';
    return own
      ? t(`rivalry.${state}.you`, { name: second })
      : t(`rivalry.${state}`, { first, second });
  }
  if (own) return t(wins > losses ? 'rivalry.ahead' : 'rivalry.behind', { name: second });
  const [leader, name] = wins > losses ? [first, second] : [second, first];
  return t('rivalry.leader', { leader, name });
}

function streakOf({ players, streak }: Rivalry, own: boolean): Stat {
  const name = t('rivalry.streak');
  if (!streak) return { name, value: t('rivalry.streak.none'), note: t('rivalry.streak.drawn') };
  const holder = labelledName(players[streak > 0 ? 0 : 1]);
  return {
    name,
    value: t('rivalry.streak.length', { count: Math.abs(streak) }),
    note: own && streak > 0 ? t('rivalry.streak.yours') : t('rivalry.streak.by', { name: holder }),
  };
}

/** A kind of game that the two have never played gets no tile. */
export function statsOf(rivalry: Rivalry, own: boolean): Stat[] {
  const [won, lost] = rivalry.series;
  const series = {
    name: t('rivalry.series'),
    value: t('game.score', { near: won, far: lost }),
    note: t('rivalry.series.note'),
  };
  const kinds = (['rated', 'casual'] as const)
    .filter((kind) => gamesIn(rivalry[kind]))
    .map((kind) => ({
      name: t(`games.${kind}`),
      value: t('game.score', { near: rivalry[kind].wins, far: rivalry[kind].losses }),
      note: t('rivalry.games', { count: gamesIn(rivalry[kind]) }),
    }));
  return [...(won + lost ? [series] : []), streakOf(rivalry, own), ...kinds];
}
