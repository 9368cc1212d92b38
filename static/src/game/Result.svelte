<script lang="ts">
  import { t } from '../i18n';
  import { inSeries } from '../lobby/games';
  import { search, seek } from '../lobby/play.svelte';
  import { shortNameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import type { LiveGame } from './live.svelte';
  import Rematch from './Rematch.svelte';
  import type { Snapshot } from './types';
  import { scoreText, seriesText, describeResult } from './wording';

  /** Why the game ended, what it changed, and what can come next. */
  let { live, game, onleave }: { live: LiveGame; game: Snapshot; onleave: () => void } = $props();

  const seeking = new Task(toastError);

  const { seat, series, rematch } = $derived(game);
  const { title, why } = $derived(describeResult(game));
  /** A series whose first game was called off has nothing to show. */
  const ofSeries = $derived(inSeries(game) && !!rematch);
  const next = $derived(!ofSeries ? 'rematch' : series.over ? 'series' : 'game');
  const winner = $derived((next === 'series' ? series.winner : game.outcome?.winner) ?? null);
  const change = $derived(seat === null ? undefined : game.rating_changes?.[seat]);
  const gain = $derived(change ? Math.round(change.after) - Math.round(change.before) : 0);
  const asked = $derived(seat !== null && next !== 'game' && rematch?.offers[1 - seat]);
  const news = $derived.by(() => {
    if (!rematch || rematch.next_game_id || seat === null) return '';
    const name = shortNameOf(game.players[1 - seat]);
    if (rematch.offers[1 - seat]) return t(`rematch.asked.${next}`, { name });
    if (rematch.offers[seat]) return t('rematch.waiting', { name });
    return rematch.declined === 1 - seat ? t('rematch.declined', { name }) : '';
  });
</script>

<section class="themed" aria-label={t('result.label')}>
  <div
    class={[
      'result',
      { won: winner !== null && winner === (seat ?? winner), final: next === 'series' },
    ]}
  >
    <span class="medal">
      <Icon
        size="1.7em"
        name={winner === null ? 'half' : winner === (seat ?? winner) ? 'trophy' : 'flag'}
      />
    </span>
    <div class="words" role="alert">
      <h2>{title}</h2>
      <p class="soft">{why}</p>
      <p class="figures">
        {#if change}
          <span data-rating-change>
            {t('result.rating', {
              rating: `${Math.round(change.after)}${change.provisional ? '?' : ''}`,
            })}
            <b class={gain < 0 ? 'down' : 'up'}>{gain < 0 ? '−' : '+'}{Math.abs(gain)}</b>
          </span>
        {/if}
        {#if rematch}<span>{seriesText(game)}</span>{/if}
        {#if next === 'series'}<span>
            {t('result.tally', { score: scoreText(series.tally, game) })}
          </span>{/if}
      </p>
    </div>
    <p class="news" role="status">{news}</p>
    <div class="buttons">
      {#if rematch?.next_game_id}
        <Button class="lead" variant="primary" href="/game/{rematch.next_game_id}">
          {t('game.nextGame')}
        </Button>
      {:else if rematch && seat !== null}<Rematch {live} {rematch} {seat} {next} />{/if}
      {#if game.outcome?.reason !== 'aborted'}
        <Button size="small" href="/game/{game.game_id}/replay">{t('result.review')}</Button>
      {/if}
      {#if seat !== null && next === 'game'}
        <Button size="small" onclick={onleave}>{t('leave.button')}</Button>
      {:else if asked}
        <!-- Decline takes this place. -->
      {:else if ofSeries}
        <Button size="small" href="/series/{series.id}">{t('game.seriesPage')}</Button>
      {:else if seat === null || search.active || ['bot', 'challenge'].includes(game.rated_reason)}
        <Button size="small" href="/">{t('result.lobby')}</Button>
      {:else}
        <Button size="small" busy={seeking.busy} onclick={() => seeking.run(() => seek())}>
          {t('result.seek')}
        </Button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }
  .result {
    display: grid;
    grid-template:
      'medal words buttons' auto
      'medal news buttons' auto / auto 1fr 17em;
    align-items: center;
    column-gap: 1em;
    padding: 0.8em 1.1em;
    border: 2px solid var(--brass);
    border-radius: 1em;
    background: var(--surface);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .won {
    background: linear-gradient(100deg, var(--brass-wash), var(--surface) 55%);
  }
  .won.final {
    box-shadow:
      inset 0 0 0 3px var(--surface),
      inset 0 0 0 4px var(--brass);
  }
  .medal {
    display: grid;
    grid-area: medal;
    place-items: center;
    width: 3.6em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--surface-sunk);
    color: var(--text-soft);
  }
  .won .medal {
    outline: 1px dashed var(--brass-text);
    outline-offset: 3px;
    background: linear-gradient(#f6dc98, var(--brass));
    color: var(--ink);
    animation: award 600ms var(--ease);
  }
  .words {
    grid-area: words;
    min-width: 0;
  }
  h2 {
    font-size: 1.6em;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-weight: var(--bold);
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  .news {
    grid-area: news;
    color: var(--accent-text);
    font-weight: var(--bold);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-area: buttons;
    gap: 0.55em 0.4em;
  }
  .buttons > :global(*) {
    flex: 1 1 auto;
    overflow-wrap: normal;
    padding-inline: 0.5em;
    font-size: 0.88em;
  }
  .buttons > :global(.lead) {
    flex-basis: 100%;
    font-size: 1.05em;
  }
  @container (width < 38em) {
    .result {
      grid-template:
        'medal words' auto
        'medal news' auto
        'buttons buttons' auto / auto 1fr;
      padding: 0.6em 0.7em 0.8em;
      font-size: 0.85em;
    }
    .buttons {
      margin-top: 0.5em;
    }
    .buttons > :global(*) {
      flex-basis: 4.5em;
    }
    .buttons > :global(.lead) {
      flex-basis: 10em;
    }
  }
  @container (width < 18em) {
    .result {
      display: block;
      font-size: 0.8em;
    }
    h2 {
      font-size: 1.35em;
    }
    .medal {
      display: none;
    }
    .buttons > :global(.lead) {
      flex-basis: 100%;
    }
  }
  @keyframes award {
    from {
      rotate: -40deg;
      scale: 0.3;
    }
  }
</style>
