<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { search, seek } from '../lobby/play.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import { settle } from '../ui/settle';
  import type { LiveGame } from './live.svelte';
  import { canPlayOn, whatIsNext } from './rematch';
  import Rematch from './Rematch.svelte';
  import type { Snapshot } from './types';

  /** The ways on from a result: the main one in a row of its own, and the others beneath it. */
  interface Props {
    live: LiveGame;
    game: Snapshot;
    nextStep?: Snippet;
    onleave: () => void;
  }

  let { live, game, nextStep, onleave }: Props = $props();

  const { game_id, seat, series, rematch } = $derived(game);
  const exit = $derived.by(() => {
    const next = whatIsNext(game);
    if (nextStep) return 'lobby';
    if (next !== 'rematch') return next === 'game' && seat !== null ? 'leave' : 'series';
    const chosen = game.rated_reason === 'bot' || game.rated_reason === 'challenge';
    return seat === null || chosen || search.active ? 'lobby' : 'seek';
  });
</script>

<div class="steps" {@attach settle(exit)}>
  {#if nextStep}
    {@render nextStep()}
  {:else if rematch?.next_game_id}
    <Button variant="primary" href="/game/{rematch.next_game_id}">{t('game.nextGame')}</Button>
  {:else if canPlayOn(game)}
    <Rematch {live} {game} />
  {/if}
  <div class="others">
    {#if game.outcome?.reason !== 'aborted'}
      <Button size="small" href="/game/{game_id}/replay?review">{t('result.review')}</Button>
      <Button size="small" href="/game/{game_id}/replay">{t('result.replay')}</Button>
    {/if}
    {#if exit === 'leave'}
      <Button size="small" onclick={onleave}>{t('leave.button')}</Button>
    {:else if exit === 'series'}
      <Button size="small" href="/series/{series.id}">{t('game.seriesPage')}</Button>
    {:else if exit === 'lobby'}
      <Button size="small" href="/">{t('result.lobby')}</Button>
    {:else}
      <ActionButton size="small" run={() => seek()}>{t('result.seek')}</ActionButton>
    {/if}
  </div>
</div>

<style>
  .steps {
    display: grid;
    gap: 0.5em;
    font-size: 1.08em;
    overflow-wrap: normal;
  }
  .others {
    display: flex;
    gap: 0.4em;
  }
  .others > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.4em;
    font-size: 0.86em;
  }
</style>
