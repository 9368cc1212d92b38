<script lang="ts">
  import { untrack } from 'svelte';
  import { setTitle } from '../attention';
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import { nameOf } from '../table/players';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import { Task } from '../ui/task.svelte';
  import { watchForAlerts } from './alerts.svelte';
  import Clock from './Clock.svelte';
  import Confirm from './Confirm.svelte';
  import GamePanel from './GamePanel.svelte';
  import type { LiveGame } from './live.svelte';
  import Meta from './Meta.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import Notices from './Notices.svelte';
  import PhraseBubble from './PhraseBubble.svelte';
  import { listenForPhrases } from './phrases.svelte';
  import { lostSeat } from './seats.svelte';
  import type { Additions, Question, Snapshot } from './types';
  import { describeResult, hintText } from './wording';

  /** The table of a game that has begun, with its clocks, offers and result. */
  let {
    live,
    game,
    occasion,
    resultLine,
    nextStep,
    controls,
    timeLeft,
    notice,
    urgentNotice,
    wayOn,
    onmove = (move) => live.move(move),
  }: { live: LiveGame; game: Snapshot } & Additions = $props();

  /** By this move the game is under way, and the result's files are fetched ahead of need. */
  const FETCH_RESULT_AT = 4;

  let question = $state<Question | null>(null);
  let hint = $state<{ move: string; ply: number; why: string } | null>(null);

  const hinting = new Task();
  const said = listenForPhrases(
    untrack(() => live.id),
    () => game.seat,
  );
  const names = $derived(game.players.map(nameOf));
  const title = $derived(t('game.title', { first: names[0], second: names[1] }));
  const events = $derived(
    live.events.length > game.ply ? live.events.slice(0, game.ply) : live.events,
  );
  const over = $derived(game.status === 'over');
  const suggestion = $derived(hint?.ply === game.ply && !over ? hint.move : null);
  const againstBot = $derived(game.players.some(({ kind }) => kind === 'bot'));
  const resultWanted = $derived(over || game.ply >= FETCH_RESULT_AT);
  const result = $derived(resultWanted ? import('./Result.svelte') : null);

  const dismiss = () => (question = null);
  // Asking again could get another answer, as the search is random.
  const askForHint = () => suggestion || hinting.run(fetchHint);

  async function fetchHint(): Promise<void> {
    const [answer, words] = await Promise.all([
      live.send('game:hint'),
      import('./reasons').catch(() => null),
    ]);
    const why = words?.reasonText(answer?.reason, game.seat!, game.players) ?? '';
    hint = answer && { ...answer, why };
  }

  watchForAlerts(() => game);
  $effect(() => setTitle(title));
</script>

<Table
  {title}
  view={game.view}
  rules={game.rules}
  players={game.players}
  seat={game.seat}
  near={game.seat ?? lostSeat(game) ?? 0}
  toMove={game.to_move}
  legal={game.legal}
  refusals={game.refusals ?? {}}
  {events}
  {onmove}
  {suggestion}
  remark={suggestion ? `${hintText(suggestion)} ${hint?.why}` : undefined}
  autoDecline={preferences.autoDecline && !game.correspondence}
  closeMenuOn={over}
  prompting={!over}
>
  {#snippet meta(oneLine)}<Meta {game} watchers={live.watchers} {oneLine} {occasion} />{/snippet}
  {#snippet clock(seat)}
    {#if game.clock}<Clock
        clock={game.clock}
        {seat}
        age={live.age}
        mine={seat === game.seat}
      />{/if}
    {@render timeLeft?.(seat)}
    <PhraseBubble phrase={said[seat]} name={names[seat]} />
  {/snippet}
  {#snippet notices()}{#if urgentNotice}{@render urgentNotice()}{:else}<Notices
        {live}
        {game}
        otherwise={notice}
      />{/if}{/snippet}
  {#snippet banner()}
    {#if result}
      {#await result then { default: Result }}
        {#if over}
          <Result {live} {game} {resultLine} {nextStep} onleave={() => (question = 'leave')} />
        {/if}
      {:catch}
        {#if over}
          <NoticeBar icon="flag" text={describeResult(game).title}>
            <Button size="small" onclick={() => location.reload()}>{t('result.show')}</Button>
          </NoticeBar>
        {/if}
      {/await}
    {/if}
  {/snippet}
  {#snippet actions()}
    {@render wayOn?.()}
    {#if againstBot && game.legal.length}
      <Button icon="hint" label={t('game.hint')} busy={hinting.busy} onclick={askForHint} />
    {/if}
  {/snippet}
  {#snippet panel(close)}<GamePanel
      {live}
      {game}
      {close}
      {controls}
      ask={(next) => (question = next)}
    />{/snippet}
</Table>

{#if question === 'resign' && !over}
  <Confirm what="resign" onconfirm={() => live.send('game:resign')} onclose={dismiss} />
{:else if question === 'leave' && !game.series.over}
  <Confirm what="leave" onconfirm={() => live.send('series:leave')} onclose={dismiss} />
{:else if question === 'report' && game.seat !== null}
  <LazyDialog
    load={import('../profile/ReportDialog.svelte')}
    props={{ player: game.players[1 - game.seat], gameId: game.game_id, onclose: dismiss }}
  />
{/if}
