<script lang="ts">
  import { locale, t } from '../i18n';
  import { describeGame } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import type { Playback } from './playback.svelte';

  /** Who played what and when, and the ways out of the replay. */
  let { playback, ondeal }: { playback: Playback; ondeal: () => void } = $props();

  const { game } = $derived(playback.replay);
  const date = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).format(game.created_at * 1000),
  );
</script>

<div class="who">
  {#each [1 - playback.near, playback.near] as seat (seat)}
    <p class={['player', { near: seat === playback.near }]}>
      <PlayerName player={game.players[seat]} />
      {#if game.outcome?.winner === seat}
        <span class="won small"><Icon name="trophy" /> {t('replay.won')}</span>
      {/if}
    </p>
  {/each}
  <p class="facts soft data">
    {describeGame(game)} · <time>{date}</time>
    {#if inSeries(game) || game.series.number > 1}· <a href="/series/{game.series_id}">
        {t('game.seriesPage')}
      </a>{/if}
    {#if playback.played}· <a href="/game/{game.game_id}">{t('series.table')}</a>{/if}
  </p>
</div>
<div class="buttons">
  <Button size="small" icon="shield" onclick={ondeal}>{t('deal.show')}</Button>
  <Button size="small" icon="download" href="/api/games/{game.game_id}/export" download="">
    {t('replay.export')}
  </Button>
</div>

<style>
  /* A long name is cut short instead of widening the phone's drawer. */
  .who {
    contain: inline-size;
  }
  .player {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    margin-bottom: 2px;
    padding-left: 0.6em;
    border-left: 3px solid var(--brass);
  }
  .player > :global(:first-child) {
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
  time,
  a {
    white-space: nowrap;
  }
  .buttons {
    display: flex;
    gap: 0.35em;
  }
  .buttons > :global(.button) {
    flex: auto;
    padding-inline: 0.4em;
  }
</style>
