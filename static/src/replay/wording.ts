import { describeResult } from '../game/wording';
import { locale, t } from '../i18n';
import { moveWords, describeEvent } from '../table/narration';
import { nameOf } from '../table/players';
import type { Playback } from './playback.svelte';
import type { Mark, Replay } from './types';

export const percent = (share: number) =>
  new Intl.NumberFormat(locale(), { style: 'percent' }).format(share);

/** How this one game ended, whatever became of its series. */
function resultOf({ game, frames }: Replay) {
  const series = { ...game.series, over: false };
  return describeResult({ ...game, series, seat: null, view: frames[game.ply].view });
}

/** What led to the position on the table. */
export function captionOf({ ply, events, seating, ended, replay }: Playback) {
  const told = ply
    ? describeEvent(events[ply - 1], seating)
    : t('replay.dealt', { name: nameOf(seating.players[1 - replay.game.dealer]) });
  if (!ended) return { title: '', text: told };
  const { title, why } = resultOf(replay);
  const lastMoveSaysWhy = replay.game.outcome?.reason === 'goal';
  return {
    title: t('replay.heading', { heading: title }),
    text: lastMoveSaysWhy ? told : `${told} ${why}`,
  };
}

export function adviceOf({ kind, seat, played, better }: Mark, { seating }: Playback) {
  const [chosen, best] = [played, better].map(moveWords);
  const name = nameOf(seating.players[seat]);
  return {
    title: t('replay.heading', { heading: t(`review.${kind}`) }),
    text: t(`review.played.${chosen.kind}`, { ...chosen.params, name }),
    better: t(`review.better.${best.kind}`, best.params),
  };
}
