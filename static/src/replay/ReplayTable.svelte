<script lang="ts">
  import { untrack } from 'svelte';
  import { setTitle } from '../attention';
  import RematchBar from '../game/RematchBar.svelte';
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Table from '../table/Table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Text from '../ui/Text.svelte';
  import { checkDeal } from './deal';
  import DealDialog from './DealDialog.svelte';
  import { listKeys, pressKey } from './keys';
  import { stayAtLastTable } from './lastTable.svelte';
  import MistakeList from './MistakeList.svelte';
  import MoveList from './MoveList.svelte';
  import { Playback } from './playback.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import ReplayInfo from './ReplayInfo.svelte';
  import { Review } from './review.svelte';
  import type { Replay } from './types';
  import { adviceOf, captionOf, percent } from './wording';

  let { replay }: { replay: Replay } = $props();

  const playback = untrack(() => new Playback(replay));
  const review = new Review(playback);
  const { game } = playback.replay;
  const live = stayAtLastTable(game.game_id);
  const deal = checkDeal(game);
  const [first, second] = game.players.map(nameOf);
  const title = t('replay.title', { first, second });

  let showingDeal = $state(false);

  /** What a screen reader needs besides the moves, which the table tells as they are added. */
  const remark = $derived.by(() => {
    if (review.message) return review.message.text;
    if (review.current) return Object.values(adviceOf(review.current, playback)).join(' ');
    if (playback.rewound || playback.ended) return Object.values(captionOf(playback)).join(' ');
  });

  $effect(() => setTitle(title));
</script>

<svelte:window onkeydown={(event) => pressKey(event, playback, review)} />

<Table
  {title}
  {remark}
  view={playback.view}
  rules={game.rules}
  players={game.players}
  seat={null}
  near={playback.near}
  toMove={playback.ended ? null : playback.frame.to_move}
  events={playback.events.slice(0, playback.ply)}
  suggestion={review.current?.better}
  prompting={false}
  keys={listKeys()}
>
  {#snippet meta()}
    <p class="meta data" data-meta>
      <b><Text text={t('replay.place', { ply: playback.ply, length: playback.length })} /></b>
      <span class={deal.matches ? 'good' : 'bad'}>
        <Icon name={deal.matches ? 'check' : 'alert'} size="1.1em" />
        {t(deal.matches ? 'deal.good' : 'deal.bad')}
      </span>
    </p>
  {/snippet}
  {#snippet clock(seat)}
    {#if review.chances}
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
  {#snippet banner()}<ReplayControls {playback} {review} />{/snippet}
  {#snippet panel(close)}
    <ReplayInfo {playback} ondeal={() => (showingDeal = true)} />
    {#if review.chances}<MistakeList {review} players={game.players} {close} />{/if}
  {/snippet}
  {#snippet log(close)}<MoveList {playback} marks={review.marks} {close} />{/snippet}
</Table>

{#if showingDeal}<DealDialog {deal} onclose={() => (showingDeal = false)} />{/if}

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
