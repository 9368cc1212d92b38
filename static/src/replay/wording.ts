import { reasonText, type Reason } from '../game/reasons';
import { describeResult } from '../game/wording';
import { locale, t } from '../i18n';
import { moveWords, describeEvent } from '../table/narration';
import { nameOf } from '../table/players';
import type { Playback } from './playback.svelte';
import type { Retry } from './retry.svelte';
import type { Study } from './study.svelte';
import type { Mark, PlayerSummary, Replay } from './types';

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

/** A move's winning chance. Only a certainty is shown as none or all. */
export const chanceText = (chance: number) =>
  percent(chance % 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);

/** Luck, in points of winning chance. */
export const luckText = (luck: number) =>
  new Intl.NumberFormat(locale(), { signDisplay: 'exceptZero' }).format(Math.round(100 * luck));

export function moveText(move: string): string {
  const { kind, params } = moveWords(move);
  return t(`review.move.${kind}`, params);
}

function playedText({ seat, played }: Mark, { seating }: Playback): string {
  const { kind, params } = moveWords(played);
  return t(`review.played.${kind}`, { ...params, name: nameOf(seating.players[seat]) });
}

export function adviceOf(mark: Mark, playback: Playback) {
  const best = moveWords(mark.better);
  const fault = reasonText(mark.fault, mark.seat, playback.seating.players);
  return {
    title: t('replay.heading', { heading: t(`review.${mark.kind}`) }),
    text: `${playedText(mark, playback)} ${fault}`.trim(),
    better: t(`review.better.${best.kind}`, best.params),
  };
}

/** Where trying a mistake again has got to. */
export function retryWords(retry: Retry, study: Study, playback: Playback) {
  const { mark, tried } = retry;
  const say = (reason?: Reason | null) => reasonText(reason, mark.seat, playback.seating.players);
  if (retry.revealed) return { title: adviceOf(mark, playback).better, text: say(mark.purpose) };
  if (tried?.good)
    return { title: t('retry.good'), text: say(tried.reason), tone: 'good' as const };
  if (tried) return { title: t('retry.wrong'), text: say(tried.reason), tone: 'bad' as const };
  const task = t(study.analysis ? 'retry.task' : 'analysis.waiting');
  return {
    title: t('retry.place', { number: retry.index + 1, count: retry.marks.length }),
    text: study.analysing.message || `${playedText(mark, playback)} ${task}`,
  };
}

/** An edge in luck or in play below this is too slight to speak of. */
const CLEAR_EDGE = 0.1;

/** Whether it was the cards: which of luck and play were clearly on the winner's side. */
export function verdictOf(summaries: PlayerSummary[], { outcome, players }: Replay['game']) {
  const winner = outcome?.winner;
  if (winner == null) return '';
  const lucky = summaries[winner].luck >= CLEAR_EDGE;
  const sharper = summaries[1 - winner].given_away - summaries[winner].given_away >= CLEAR_EDGE;
  const edge = lucky ? (sharper ? 'both' : 'cards') : sharper ? 'play' : 'neither';
  return t(`review.edge.${edge}`, { name: nameOf(players[winner]) });
}
