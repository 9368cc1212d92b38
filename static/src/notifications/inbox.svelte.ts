import { untrack } from 'svelte';
import { http } from '../api/http';
import { t } from '../i18n';
import { gameWithPerson, opponentIn } from '../lobby/games';
import { route } from '../router.svelte';
import { session, type Me } from '../session.svelte';
import type { Banner } from './banners.svelte';

type News = Omit<Banner, 'actions'>;

let unread = $state.raw<News[]>([]);

/** What would otherwise only vanish from the page. Each stays until it is dismissed. */
export function inboxBanners(): Banner[] {
  return unread.map((news) => {
    const dismiss = async () => void (unread = unread.filter((other) => other !== news));
    return { ...news, actions: [{ label: t('banner.understood'), run: dismiss, quick: true }] };
  });
}

/** Asks what became of something that has gone. News that cannot be fetched is not worth an error. */
function follow<T>(
  path: string,
  request: Promise<T>,
  newsOf: (answer: T) => Omit<News, 'key'> | false,
): void {
  request.then(
    (answer) => {
      const news = newsOf(answer);
      if (news) unread = [...unread.filter(({ key }) => key !== path), { ...news, key: path }];
    },
    () => {},
  );
}

function compare(before: Me, now: Me | null): void {
  if (!now) {
    return follow(
      'suspended',
      http.get('/api/users/{username}', { path: { username: before.username } }),
      ({ suspended }) => {
        const text = before.guest ? undefined : t('news.suspended.text');
        return suspended && { icon: 'shield', title: t('news.suspended'), text };
      },
    );
  }
  const own = before.game;
  const gameId = own?.game.game_id;
  if (
    own?.game.status === 'waiting' &&
    now.game_id !== gameId &&
    route.path !== `/game/${gameId}`
  ) {
    const { username: name, kind } = opponentIn(own);
    follow(
      `games/${gameId}`,
      http.get('/api/games/{game_id}', { path: { game_id: own.game.game_id } }),
      ({ outcome }) =>
        kind !== 'bot' &&
        outcome?.reason === 'aborted' && {
          icon: 'clock',
          title: t('news.missed', { name }),
          text: t('news.missed.text'),
        },
    );
  }
  for (const { challenge_id: id, opponent, host } of before.challenges) {
    const gone = !now.challenges.some(({ challenge_id }) => challenge_id === id);
    if (!gone || !opponent || host.username !== now.username || route.path === `/join/${id}`)
      continue;
    follow(
      `challenges/${id}`,
      http.get('/api/challenges/{challenge_id}', { path: { challenge_id: id } }),
      ({ status }) =>
        status === 'declined' && { icon: 'swords', title: t('news.declined', { name: opponent }) },
    );
  }
}

export function listenForInbox(): void {
  let before: Me | null = null;
  $effect(() => {
    const { me } = session;
    untrack(() => {
      if (gameWithPerson() || (me && !before)) unread = [];
      if (before) compare(before, me);
    });
    before = me;
  });
}
