<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveGame } from '../game/live.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import NoticeBar from '../game/NoticeBar.svelte';
  import type { Additions, Snapshot } from '../game/types';
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import { settle } from '../ui/settle';
  import Switch from '../ui/Switch.svelte';
  import ConfirmMove from './ConfirmMove.svelte';
  import DaysClock from './DaysClock.svelte';
  import GuestNote from './GuestNote.svelte';
  import LetThrough from './LetThrough.svelte';
  import { Recap } from './recap.svelte';

  /** The table of a game with days for each decision. */
  let { live, game, ...additions }: { live: LiveGame; game: Snapshot } & Additions = $props();

  const recap = new Recap(untrack(() => live));
  const frame = $derived(recap.frames.at(0));
  const mover = $derived(recap.frames.at(1)?.event?.seat ?? game.to_move);
  const shown = $derived<Snapshot>(
    frame
      ? { ...game, ply: frame.ply, view: frame.view, legal: [], to_move: mover, status: 'playing' }
      : game,
  );
  const playing = $derived(game.seat !== null && game.status === 'playing');
  const waiting = $derived(playing && !frame && game.to_move !== game.seat);
  const next = $derived(
    session.me?.correspondence.find(({ game_id, my_turn }) => my_turn && game_id !== live.id),
  );

  let unsent = $state.raw<{ move: string; answer: (send: boolean) => void } | null>(null);

  async function onmove(move: string): Promise<void> {
    if (preferences.confirmMoves) {
      const send = await new Promise<boolean>((answer) => (unsent = { move, answer }));
      unsent = null;
      if (!send) return;
    }
    await live.move(move);
  }

  // A move that waits for its confirmation answers only the position that it was chosen in.
  const position = $derived(`${game.ply} ${game.status}`);
  $effect(() => {
    void position;
    untrack(() => unsent?.answer(false));
  });
</script>

<svelte:document onvisibilitychange={recap.onvisibilitychange} />

{#snippet confirming()}
  {#if unsent}<ConfirmMove {...unsent} />{/if}
{/snippet}

{#if frame || !recap.loading}
  <LiveTable
    {live}
    game={shown}
    {...additions}
    {onmove}
    urgentNotice={unsent ? confirming : undefined}
  >
    {#snippet timeLeft(seat)}<DaysClock {game} {seat} age={live.age} />{/snippet}
    {#snippet notice()}
      {#if frame}
        <NoticeBar icon="rematch" text={t('correspondence.recap')}>
          <Button size="small" onclick={recap.skip}>{t('correspondence.recap.skip')}</Button>
        </NoticeBar>
      {:else if playing}
        <LetThrough {live} offered={waiting} />
      {/if}
    {/snippet}
    {#snippet wayOn()}
      {#if waiting}
        <Button
          variant={next ? 'primary' : 'secondary'}
          href={next ? `/game/${next.game_id}` : '/'}
          {@attach settle(next?.game_id)}
        >
          {t(next ? 'correspondence.next' : 'correspondence.home')}
        </Button>
      {/if}
    {/snippet}
    {#snippet controls(close)}
      {#if playing}
        <div class="small">
          <Switch label={t('correspondence.confirm')} bind:checked={preferences.confirmMoves} />
        </div>
        <GuestNote />
      {/if}
      {@render additions.controls?.(close)}
    {/snippet}
  </LiveTable>
{:else}
  <main class="on-water"><h1 class="visually-hidden">{t('game.loading')}</h1></main>
{/if}

<style>
  main {
    min-height: 100dvh;
    background: var(--table);
  }
</style>
