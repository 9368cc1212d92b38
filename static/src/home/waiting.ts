import type { Player } from '../api/types';
import {
  correspondence,
  statusText,
  type CorrespondenceTable,
} from '../correspondence/tables.svelte';
import { t } from '../i18n';
import { describeOffer, joinParts, rulesName } from '../lobby/choices';
import {
  gameWithComputer,
  gameWithPerson,
  opponentIn,
  sentText,
  seriesScore,
} from '../lobby/games';
import { caveatTo } from '../lobby/obstacle';
import { acceptChallenge, acceptRematch, cancelChallenge } from '../lobby/play.svelte';
import type { Challenge, OwnGame } from '../lobby/types';
import type { Me } from '../session.svelte';

export interface WaitingItem {
  /** The id of the challenge or the game. */
  key: string;
  player: Player;
  badge?: string;
  detail: string;
  action: string;
  href?: string;
  run?: () => Promise<unknown>;
  primary?: boolean;
  decline?: () => Promise<unknown>;
}

const atTable = (own: Pick<OwnGame, 'game' | 'seat'>) => ({
  key: own.game.game_id,
  player: opponentIn(own),
  href: `/game/${own.game.game_id}`,
});

function received(challenge: Challenge): WaitingItem {
  const { challenge_id: id, host } = challenge;
  const caveat = caveatTo(challenge);
  return {
    key: id,
    player: host,
    badge: t('dashboard.waiting.challenge'),
    detail: caveat ?? describeOffer(challenge),
    decline: () => cancelChallenge(id),
    ...(caveat
      ? { action: t('lobby.view'), href: `/join/${id}` }
      : { action: t('banner.accept'), run: () => acceptChallenge(id), primary: true }),
  };
}

function sent(challenge: Challenge): WaitingItem {
  const { challenge_id: id, host } = challenge;
  return {
    key: id,
    player: host,
    detail: joinParts(sentText(challenge), describeOffer(challenge)),
    action: t('lobby.view'),
    href: `/join/${id}`,
  };
}

function offered(own: OwnGame): WaitingItem {
  const item = { ...atTable(own), primary: true };
  const offer = t('lobby.recent.offered');
  // The table counts down how long the rematch of a rated game stays rated.
  if (own.game.rated) {
    const detail = joinParts(offer, t('lobby.recent.rated'));
    return { ...item, detail, action: t('banner.table') };
  }
  return {
    ...item,
    detail: joinParts(offer, describeOffer(own.game)),
    action: t('banner.accept'),
    href: undefined,
    run: () => acceptRematch(own.game.game_id),
  };
}

function between(own: OwnGame): WaitingItem {
  return {
    ...atTable(own),
    badge: own.opponent_ready ? t('lobby.series.ready') : undefined,
    detail: seriesScore(own),
    action: t('lobby.resume'),
    primary: own.opponent_ready,
  };
}

function myMove(table: CorrespondenceTable): WaitingItem {
  return { ...atTable(table), detail: statusText(table), action: t('dashboard.waiting.move') };
}

function paused(own: OwnGame): WaitingItem {
  const detail = joinParts(t('dashboard.waiting.computer'), rulesName(own.game.rules));
  return { ...atTable(own), detail, action: t('lobby.resume') };
}

/** Such an offer waits for days, so it is not `me.offer`, which is a banner on every page. */
export const offersByDays = ({ game, opponent_ready }: OwnGame) => opponent_ready && !!game.days;

/** Those on which somebody else is waiting come first. A live game has the main button instead. */
export function waitingFor(me: Me, recent: OwnGame[]): WaitingItem[] {
  const computer = gameWithComputer();
  const own = me.challenges.filter(({ host }) => host.username === me.username);
  const series = me.series.toSorted((a, b) => Number(b.opponent_ready) - Number(a.opponent_ready));
  // Only the most urgent: the table leads on to the next, and the panel below lists them all.
  const move = correspondence.tables.find(({ my_turn }) => my_turn);
  return [
    ...me.challenges.filter((each) => !own.includes(each)).map(received),
    ...(me.offer && !gameWithPerson() ? [offered(me.offer)] : []),
    ...recent.filter(offersByDays).map(offered),
    ...series.map(between),
    ...(move ? [myMove(move)] : []),
    ...(computer ? [paused(computer)] : []),
    ...own.filter(({ kind }) => kind !== 'table').map(sent),
  ];
}
