<script lang="ts">
  import { locale, t } from '../i18n';
  import { describeGame } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import { nameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import type { Playback } from './playback.svelte';
  import PlayerReview from './PlayerReview.svelte';
  import type { Review } from './review.svelte';
  import { verdictOf } from './wording';

  /** Who played what and when, how well, and the ways out of the replay. */
  interface Props {
    playback: Playback;
    review: Review;
    onopen: (what: 'moves' | 'playOn' | 'deal' | 'about') => void;
    close: () => void;
  }

  let { playback, review, onopen, close }: Props = $props();

  const { game } = $derived(playback.replay);
  const date = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).format(game.created_at * 1000),
  );

  function renew(): void {
    review.ask();
    close();
  }
</script>

<div class="buttons">
  <Button size="small" icon="list" onclick={() => onopen('moves')}>{t('analysis.open')}</Button>
  <Button
    size="small"
    icon="bot"
    disabled={playback.frame.to_move === null}
    onclick={() => onopen('playOn')}
  >
    {t('playOn.open')}
  </Button>
</div>
<div class="who">
  {#each [playback.near, 1 - playback.near] as seat (seat)}
    <div class={['player', { near: seat === playback.near, reviewed: review.chances }]}>
      <p>
        <PlayerName player={game.players[seat]} />
        {#if game.outcome?.winner === seat}
          <span class="won small"><Icon name="trophy" /> {t('replay.won')}</span>
        {/if}
      </p>
      {#if review.chances}<PlayerReview
          {review}
          {seat}
          name={nameOf(game.players[seat])}
          {close}
        />{/if}
    </div>
  {/each}
  {#if review.chances}
    <div class="verdict">
      {#if review.players}
        <p>{verdictOf(review.players, game)}</p>
      {:else}
        <Button size="small" icon="rematch" busy={review.status === 'running'} onclick={renew}>
          {t('review.start')}
        </Button>
      {/if}
      <Button
        variant="ghost"
        icon="help"
        label={t('review.about')}
        onclick={() => onopen('about')}
      />
    </div>
  {/if}
  <p class="facts soft data">
    {describeGame(game)} · <time>{date}</time>
    {#if inSeries(game) || game.series.number > 1}· <a href="/series/{game.series_id}">
        {t('game.seriesPage')}
      </a>{/if}
    {#if playback.played}· <a href="/game/{game.game_id}">{t('series.table')}</a>{/if}
  </p>
  {#if game.first_ply}<p class="facts soft">
      {t('playOn.inherited', { count: game.first_ply })}
    </p>{/if}
</div>
<div class="buttons">
  <Button size="small" icon="shield" onclick={() => onopen('deal')}>{t('deal.show')}</Button>
  <Button size="small" icon="download" href="/api/games/{game.game_id}/export" download="">
    {t('replay.export')}
  </Button>
</div>

<style>
  /* A long name is cut short instead of widening the phone's drawer. */
  .who {
    contain: inline-size;
  }
  .player p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  .player {
    margin-bottom: 2px;
    padding-left: 0.6em;
    border-left: 3px solid var(--brass);
  }
  .reviewed {
    margin-bottom: 0.5em;
  }
  .player p > :global(:first-child) {
    min-width: 0;
  }
  .near {
    border-color: var(--link);
  }
  .won {
    flex: none;
    color: var(--brass-text);
  }
  .facts {
    margin-top: 0.4em;
    font-size: var(--text-xs);
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  time,
  a {
    white-space: nowrap;
  }
  .buttons {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35em;
  }
  .buttons > :global(.button) {
    gap: 0.3em;
    padding-inline: 0.4em;
  }
</style>
