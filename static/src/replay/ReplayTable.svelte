<script lang="ts">
  import { untrack } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { setTitle } from '../attention';
  import RematchBar from '../game/RematchBar.svelte';
  import { t } from '../i18n';
  import { measureScreen } from '../table/layout/screen';
  import { nameOf } from '../table/players';
  import Table from '../table/Table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Text from '../ui/Text.svelte';
  import { checkDeal } from './deal';
  import DealDialog from './DealDialog.svelte';
  import { listKeys, pressKey } from './keys';
  import { stayAtLastTable } from './lastTable.svelte';
  import LineBar from './LineBar.svelte';
  import MoveChances from './MoveChances.svelte';
  import MoveList from './MoveList.svelte';
  import { Playback } from './playback.svelte';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import ReplayInfo from './ReplayInfo.svelte';
  import RetryBar from './RetryBar.svelte';
  import { Review } from './review.svelte';
  import { Study } from './study.svelte';
  import type { Replay } from './types';
  import { adviceOf, captionOf, luckText, percent, retryWords } from './wording';

  let { replay }: { replay: Replay } = $props();

  const playback = untrack(() => new Playback(replay));
  const review = new Review(playback);
  const study = new Study(playback, review);
  const { game } = playback.replay;
  const live = stayAtLastTable(game.game_id);
  const deal = checkDeal(game);
  const [first, second] = game.players.map(nameOf);
  const title = t('replay.title', { first, second });

  let dialog = $state<'playOn' | 'deal' | 'about' | null>(null);

  const { retry, line, scene, asked } = $derived(study);
  const onItsSide = $derived(
    measureScreen(innerWidth.current!, innerHeight.current!).arrangement === 'landscape',
  );
  const asPlayed = $derived(!retry && !line);
  /** A mark has the number of the move that it judges, and stands before that move is made. */
  const place = $derived(
    review.current
      ? t('replay.place.before', { ply: playback.ply + 1, length: playback.length })
      : t('replay.place', { ply: playback.ply, length: playback.length }),
  );
  const dismiss = () => (dialog = null);

  /** What a screen reader needs besides the moves, which the table tells as they are added. */
  const remark = $derived.by(() => {
    if (retry && asked && onItsSide) return retryWords(retry, study, playback).text;
    if (!asPlayed) return;
    if (review.message) return review.message.text;
    if (review.current) return Object.values(adviceOf(review.current, playback)).join(' ');
    if (playback.rewound || playback.ended) return Object.values(captionOf(playback)).join(' ');
  });

  $effect(() => setTitle(title));
</script>

<svelte:window onkeydown={(event) => pressKey(event, playback, review, study)} />

{#snippet moves(close: () => void)}<MoveList {playback} {review} {close} />{/snippet}

<Table
  {title}
  {remark}
  {...scene}
  rules={game.rules}
  players={game.players}
  seat={retry ? retry.mark.seat : null}
  near={playback.near}
  legal={study.legal}
  refusals={asked?.refusals}
  onmove={retry ? (move) => study.attempt(move) : undefined}
  suggestion={asPlayed ? (study.pointed ?? review.current?.better) : null}
  prompting={!!asked}
  keys={retry ? undefined : listKeys()}
  log={asPlayed ? moves : undefined}
>
  {#snippet meta(oneLine)}
    {const own = $derived(review.players?.[playback.near])}
    <p class="meta data" data-meta>
      <b><Text text={place} /></b>
      {#if (oneLine || (onItsSide && !retry)) && deal.matches && own?.accuracy != null}
        <Text
          text={t('review.brief', { accuracy: percent(own.accuracy), luck: luckText(own.luck) })}
        />
      {:else}
        <span class={deal.matches ? 'good' : 'bad'}>
          <Icon name={deal.matches ? 'check' : 'alert'} size="1.1em" />
          {t(deal.matches ? 'deal.good' : 'deal.bad')}
        </span>
      {/if}
    </p>
  {/snippet}
  {#snippet clock(seat)}
    {#if review.chances && asPlayed}
      {const share = $derived(Math.round(100 * review.chances[playback.ply]) / 100)}
      {const chance = $derived(percent(seat ? 1 - share : share))}
      <b
        class={['chance', 'data', { near: seat === playback.near }]}
        translate="no"
        role="img"
        aria-label={t('review.chance', { chance })}
        title={t('review.chance', { chance })}
      >
        {chance}
      </b>
    {/if}
  {/snippet}
  {#snippet notices()}{#if live?.snapshot}<RematchBar {live} game={live.snapshot} />{/if}{/snippet}
  {#snippet banner()}
    {#if retry}
      <RetryBar {playback} {study} {retry} titleOnly={!!asked && onItsSide} />
    {:else if line}
      <LineBar {playback} {study} {line} />
    {:else}
      <ReplayControls {playback} {review} {study} />
    {/if}
  {/snippet}
  {#snippet panel(close)}
    {#if retry}
      <p class="soft small">{t('retry.rules')}</p>
    {:else if study.exploring}
      <MoveChances {playback} {study} {close} onplay={() => (dialog = 'playOn')} />
    {:else}
      <ReplayInfo
        {playback}
        {review}
        {close}
        onopen={(what) => (what === 'moves' ? (study.exploring = true) : (dialog = what))}
      />
    {/if}
  {/snippet}
</Table>

{#if dialog === 'deal'}
  <DealDialog {deal} onclose={dismiss} />
{:else if dialog === 'playOn'}
  <PlayOnDialog {playback} onclose={dismiss} />
{:else if dialog === 'about'}
  <Dialog title={t('review.about')} onclose={dismiss}>
    <p>{t('review.about.accuracy')}</p>
    <p>{t('review.about.luck')}</p>
    <p>{t('review.basis')}</p>
  </Dialog>
{/if}

<style>
  .meta {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6em;
    font-size: 0.92em;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .chance {
    display: block;
    min-width: 3.2em;
    padding: 0.25em 0.4em;
    border-radius: 0.5em;
    background: #b8924a;
    color: var(--on-accent);
    text-align: center;
  }
  .near {
    background: #1b6f76;
    color: inherit;
  }
</style>
