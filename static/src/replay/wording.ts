import { verdict } from '../game/wording';
import { locale, t } from '../i18n';
import { advise, nameOf, tell } from '../table/prose';
import type { Playback } from './playback.svelte';
import type { Mark, Replay } from './types';

export const percent = (share: number) =>
  new Intl.NumberFormat(locale(), { style: 'percent' }).format(share);

/** How this one game ended, whatever became of its series. */
function resultOf({ game, frames }: Replay) {
  const series = { ...game.series, over: false };
  return verdict({ ...game, series, seat: null, view: frames[game.ply].view });
}

/** What led to the position on the table. */
export function captionOf({ ply, events, cast, ended, replay }: Playback) {
  const told = ply
    ? tell(events[ply - 1], cast)
    : t('replay.dealt', { name: nameOf(cast.players[1 - replay.game.dealer]) });
  if (!ended) return { title: '', text: told };
  const { title, why } = resultOf(replay);
  const lastMoveSaysWhy = replay.game.outcome?.reason === 'goal';
  return { title: `${title}.`, text: lastMoveSaysWhy ? told : `${told} ${why}` };
}

export function adviceOf({ kind, seat, played, better }: Mark, { cast }: Playback) {
  return {
    title: `${t(`review.${kind}`)}.`,
    text: t('review.played', { name: nameOf(cast.players[seat]), move: advise(played) }),
    better: t('review.better', { move: advise(better) }),
  };
}
