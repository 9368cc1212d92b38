/** How each kind of notification reads, and where it leads. It is fetched when there is one to show. */
import type { Schemas } from '../api/types';
import { isMessageKey, locale, t, type MessageKey } from '../i18n';
import { describeTable } from '../lobby/choices';
import { session } from '../session.svelte';
import { labelledName } from '../ui/botName';
import { dateText } from '../ui/format';
import type { IconName } from '../ui/icons';
import { profileUrl } from '../ui/urls';
import { TOURNAMENT_KINDS } from './tournamentKinds';

export type Notification = Schemas['Notification'];

export interface Description {
  icon: IconName;
  title: string;
  text?: string;
  href?: string;
  /** Its page tells all of it, so being there counts as reading it. */
  toldByPage?: boolean;
  /** Shown as a banner while it is unread, as the important ones always are. */
  banner?: boolean;
}

/** A notification's parameters, and the other player's `name`. */
type Facts = Record<string, string | number> & { name: string };
export type Describe = (facts: Facts, notification: Notification) => Description;

/** The message of this key, or of `otherwise` if a newer server has named one that is not here. */
const say = (key: string, facts: Facts, otherwise?: MessageKey) =>
  isMessageKey(key) ? t(key, facts) : otherwise ? t(otherwise, facts) : '';

const gameUrl = ({ game_id }: Notification) => (game_id ? `/game/${game_id}` : undefined);

function ratingText({ rating, rating_change }: Facts): string {
  if (rating === undefined) return '';
  const change = Number(rating_change).toLocaleString(locale(), { signDisplay: 'always' });
  return t('inbox.rating', { rating, change: change.replace('-', '−') });
}

const gameOver: Describe = (given, notification) => {
  const facts = { ...given, name: String(given.computer ?? given.name) };
  const { result, reason, no_show } = given;
  const ending = reason === 'aborted' ? reason : result;
  const why = no_show
    ? t('inbox.why.no_show')
    : say(`inbox.why.${ending}.${reason}`, facts) || say(`inbox.why.${reason}`, facts);
  return {
    icon: ending === 'win' ? 'trophy' : ending === 'aborted' ? 'clock' : 'flag',
    title: say(`inbox.game_over.${ending}`, facts, 'inbox.game_over'),
    text: [why, ratingText(facts)].filter(Boolean).join(' '),
    href: gameUrl(notification),
  };
};

function challenge(key: MessageKey, banner = false): Describe {
  return (facts, { params }) => ({
    icon: 'swords',
    title: t(key, facts),
    text: describeTable({
      rules: String(facts.rules),
      clock: params.clock === null ? null : String(params.clock),
      days: Number(params.days ?? 0),
      best_of: Number(facts.best_of),
    }),
    href: `/join/${facts.challenge_id}`,
    toldByPage: true,
    banner,
  });
}

function series(key: MessageKey, facts: Facts): Description {
  const text = t('inbox.series.score', facts);
  return { icon: 'cards', title: t(key, facts), text, href: `/series/${facts.series_id}` };
}

function aboutGame(icon: IconName, key: MessageKey): Describe {
  return (facts, notification) => ({ icon, title: t(key, facts), href: gameUrl(notification) });
}

function friend(key: MessageKey): Describe {
  return (facts) => ({ icon: 'users', title: t(key, facts), href: '/friends', toldByPage: true });
}

const notice: Describe = (facts) => ({
  icon: 'shield',
  title: say(`inbox.notice.${facts.action}`, facts, 'inbox.notice'),
  text: String(facts.note ?? ''),
  href: '/policies',
});

/** To add a kind, add its line here and its text to i18n/en/. */
const KINDS: Record<string, Describe> = {
  ...TOURNAMENT_KINDS,
  game_over: gameOver,
  challenge: challenge('inbox.challenge'),
  challenge_declined: challenge('inbox.challenge.declined', true),
  challenge_missed: challenge('inbox.challenge.missed'),
  challenge_expired: (facts, notification) =>
    challenge(notification.player ? 'inbox.challenge.expired' : 'inbox.invitation.expired')(
      facts,
      notification,
    ),
  challenge_accepted: aboutGame('swords', 'inbox.challenge.accepted'),
  series_waiting: (facts, notification) => ({
    ...series('inbox.series.waiting', facts),
    href: gameUrl(notification),
  }),
  series_forfeited: (facts) => ({ ...series('inbox.series.forfeited', facts), toldByPage: true }),
  series_lapsed: (facts) => ({ ...series('inbox.series.lapsed', facts), toldByPage: true }),
  your_turn: (facts, notification) => ({
    icon: 'cards',
    title: t(facts.first ? 'inbox.your_turn.first' : 'inbox.your_turn', facts),
    href: gameUrl(notification),
  }),
  deadline_near: (facts, notification) => ({
    icon: 'clock',
    title: t('inbox.deadline_near', facts),
    text: t('inbox.deadline_near.text', {
      date: dateText(Number(facts.deadline_at), {
        weekday: 'long',
        hour: 'numeric',
        minute: '2-digit',
      }),
    }),
    href: gameUrl(notification),
    banner: true,
  }),
  carried_on: aboutGame('cards', 'inbox.carried_on'),
  draw_offer: aboutGame('half', 'inbox.draw_offer'),
  rematch: aboutGame('rematch', 'inbox.rematch'),
  friend_request: friend('inbox.friend.request'),
  friend_accepted: friend('inbox.friend.accepted'),
  friend_online: (facts) => ({
    icon: 'users',
    title: t('inbox.friend_online', facts),
    href: profileUrl(String(facts.username)),
  }),
  seeking: (facts) => ({ icon: 'swords', title: t('inbox.seeking', facts), href: '/' }),
  moderator_notice: notice,
  refund: (facts, notification) => ({
    ...notice(facts, notification),
    icon: 'chart',
    href: session.me ? profileUrl(session.me.username) : undefined,
  }),
};

/** A tab that outlives an upgrade may be sent a kind that it has never heard of. */
const unknown: Describe = (_, notification) => ({
  icon: 'bell',
  title: t('inbox.unknown'),
  text: t('inbox.unknown.text'),
  href: gameUrl(notification),
});

export function describe(notification: Notification): Description {
  const { kind, params, player, player_bot } = notification;
  const given = Object.entries(params).filter(([, value]) => value !== null && value !== false);
  const username = player ?? t('table.deleted');
  const facts = {
    username,
    name: labelledName({ username, bot: player_bot }),
    ...Object.fromEntries(given),
  };
  return (Object.hasOwn(KINDS, kind) ? KINDS[kind] : unknown)(facts, notification);
}
