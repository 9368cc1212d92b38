import { connection } from '../api/socket.svelte';
import { t } from '../i18n';
import { describeGame, describeOffer } from '../lobby/choices';
import { feed } from '../lobby/feed.svelte';
import { gameWithComputer, gameWithPerson, opponentIn } from '../lobby/games';
import { caveatTo } from '../lobby/obstacle';
import { idsInView } from '../lobby/inView.svelte';
import type { Offer } from '../lobby/offers';
import {
  acceptChallenge,
  cancelChallenge,
  invite,
  playComputer,
  search,
  seek,
  stopSeeking,
} from '../lobby/play.svelte';
import type { Challenge, OwnGame } from '../lobby/types';
import { route } from '../router.svelte';
import { refresh, session, type Me } from '../session.svelte';
import { site } from '../site.svelte';
import { readStored, writeStored } from '../stored';
import { labelledName } from '../ui/botName';
import type { IconName } from '../ui/icons';
import { atTable, incomingChallenges, incomingOffers, seekerAlert } from './alerts.svelte';
import { suspensionBanner } from './suspension.svelte';

export interface Action {
  label: string;
  href?: string;
  run?: () => Promise<unknown>;
  primary?: boolean;
  /** Offered even where there is room for only one. */
  quick?: boolean;
}

/** Something that concerns the visitor whichever page they are on. */
export interface Banner {
  key: string;
  icon: IconName;
  title: string;
  text?: string;
  /** A moment to count up from, or down to. */
  time?: { since: number } | { until: number };
  /** Somebody is waiting, so its arrival makes a sound and shows in the tab's title. */
  alert?: boolean;
  actions: Action[];
  option?: { label: string; checked: boolean; set: (checked: boolean) => Promise<void> };
}

function connectionBanner(): Banner | null {
  // The table has its own notice for this.
  if (!connection.lost || route.match.page === 'Game') return null;
  return {
    key: 'offline',
    icon: 'offline',
    title: t(connection.outage ? 'banner.outage' : 'banner.offline'),
    text: t('banner.offline.text'),
    actions: [],
  };
}

const seatText = ({ waiting }: OwnGame) =>
  t(`banner.found.${waiting?.forfeit ? 'forfeit' : waiting?.lapse ? 'lapse' : 'text'}`);

const seatDeadline = $derived.by(() => {
  const waiting = gameWithPerson()?.waiting;
  return waiting ? Date.now() + waiting.ms : undefined;
});

function gameBanner(): Banner | null {
  const own = gameWithPerson();
  if (!own || atTable(own.game.game_id)) return null;
  const { game_id, status } = own.game;
  const found = status === 'waiting';
  return {
    key: game_id,
    icon: found ? 'bell' : 'cards',
    title: t(found ? 'banner.found' : 'banner.playing', { name: labelledName(opponentIn(own)) }),
    text: [describeGame(own.game), found && seatText(own)].filter(Boolean).join('\n'),
    time: seatDeadline ? { until: seatDeadline } : undefined,
    actions: [
      {
        label: t(found ? 'banner.sit' : 'banner.return'),
        href: `/game/${game_id}`,
        primary: true,
        quick: true,
      },
    ],
  };
}

function challengeBanner(challenge: Challenge): Banner | null {
  const id = challenge.challenge_id;
  if (route.path === `/join/${id}` || idsInView.has(id) || postponed.games.includes(id))
    return null;
  const caveat = caveatTo(challenge);
  const accept = {
    label: t('banner.accept'),
    run: () => acceptChallenge(id),
    primary: true,
    quick: true,
  };
  const decline = { label: t('banner.decline'), run: () => cancelChallenge(id), quick: !!caveat };
  // One by correspondence stands for a week, so it must be possible to put it aside.
  const later = challenge.days ? [{ label: t('banner.later'), run: () => postpone(id) }] : [];
  const view = { label: t('lobby.view'), href: `/join/${id}` };
  return {
    key: id,
    icon: 'swords',
    title: t('banner.challenge', { name: labelledName(challenge.host) }),
    text: [describeOffer(challenge), caveat].filter(Boolean).join('\n'),
    alert: true,
    actions: [caveat ? view : accept, decline, ...later],
  };
}

const POSTPONED = 'cuttle.postponed';
const postponed = $state(readStored(() => sessionStorage, POSTPONED, { games: [] as string[] }));

async function postpone(gameId: string): Promise<void> {
  postponed.games.push(gameId);
  writeStored(() => sessionStorage, POSTPONED, postponed);
}

function offerBanner({ gameId, text }: Offer): Banner | null {
  if (postponed.games.includes(gameId) || idsInView.has(gameId)) return null;
  return {
    key: `offer ${gameId}`,
    icon: 'swords',
    title: text,
    alert: true,
    actions: [
      { label: t('banner.table'), href: `/game/${gameId}`, primary: true, quick: true },
      { label: t('banner.later'), run: () => postpone(gameId) },
    ],
  };
}

function searchBanner(me: Me): Banner | null {
  if (!search.active || gameWithPerson()) return null;
  const others = feed.lobby ? Math.max(0, feed.lobby.online - 1) : null;
  const paused = gameWithComputer();
  const computer = {
    label: t('search.computer'),
    ...(paused ? { href: `/game/${paused.game.game_id}` } : { run: () => playComputer() }),
  };
  const friend = {
    label: t('search.invite'),
    run: () => invite({ rules: site.ranked_rules, best_of: 1 }),
  };
  const table = {
    label: t('search.leaveTable'),
    run: () => invite({ rules: site.ranked_rules, best_of: 1, days: 3, open: true }),
  };
  return {
    key: 'search',
    icon: 'search',
    title: t('search.title'),
    text:
      others === 0
        ? t('search.alone')
        : others
          ? t('search.company', { count: others })
          : t('search.browse'),
    time: { since: search.since },
    actions: [
      ...(me.game_id && atTable(me.game_id) ? [] : [computer]),
      ...(others === 0 && route.match.page !== 'Join' ? [friend, table] : []),
      { label: t('common.cancel'), run: stopSeeking, quick: true },
    ],
    option: me.guest
      ? undefined
      : { label: t('search.ratedOnly'), checked: search.ratedOnly, set: seek },
  };
}

function seekerBanner(): Banner | null {
  if (!seekerAlert.raised) return null;
  const dismiss = async () => void (seekerAlert.raised = false);
  return {
    key: 'seeker',
    icon: 'bell',
    title: t('alert.seeker'),
    actions: [
      { label: t('alert.seeker.play'), run: () => seek(), primary: true, quick: true },
      { label: t('banner.later'), run: dismiss },
    ],
  };
}

const DISMISSED = 'cuttle.dismissed';
const dismissed = $state(readStored(() => sessionStorage, DISMISSED, { cooldown: '' }));

async function dismissCooldown(key: string): Promise<void> {
  dismissed.cooldown = key;
  writeStored(() => sessionStorage, DISMISSED, dismissed);
}

const cooldown = $derived.by(() => {
  if (!session.me?.cooldown) return null;
  const { reason, seconds_left } = session.me.cooldown;
  const until = seconds_left ? Date.now() + seconds_left * 1000 : undefined;
  return { key: `${reason} ${Boolean(until)}`, reason, until };
});

function cooldownBanner(): Banner | null {
  if (!cooldown || dismissed.cooldown === cooldown.key || gameWithPerson()) return null;
  const { key, reason, until } = cooldown;
  const kind = until ? 'banner.cooldown' : 'banner.warning';
  return {
    key,
    icon: until ? 'clock' : 'alert',
    title: t(kind),
    text: t(`${kind}.${reason}`),
    time: until ? { until } : undefined,
    actions: [
      { label: t('nav.policies'), href: '/policies' },
      { label: t('banner.understood'), run: () => dismissCooldown(key) },
    ],
  };
}

/** Ask the server again when a cool-down ends, and let the next one be seen. */
export function followCooldown(): void {
  $effect(() => {
    if (session.ready && cooldown?.key !== dismissed.cooldown) void dismissCooldown('');
  });
  $effect(() => {
    if (!cooldown?.until) return;
    const timer = setTimeout(refresh, cooldown.until - Date.now() + 500);
    return () => clearTimeout(timer);
  });
}

/** The most pressing first. */
export function currentBanners(): Banner[] {
  const { me } = session;
  const mine = me
    ? [
        gameBanner(),
        ...incomingChallenges().map(challengeBanner),
        ...incomingOffers().map(offerBanner),
        searchBanner(me),
        cooldownBanner(),
      ]
    : [];
  return [connectionBanner(), ...mine, seekerBanner(), suspensionBanner()].filter(
    (banner) => banner !== null,
  );
}
