<script lang="ts">
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import Text from '../ui/Text.svelte';
  import Confetti from './Confetti.svelte';
  import type { LiveGame } from './live.svelte';
  import { milestonesOf, standingText } from './milestones';
  import Milestones from './Milestones.svelte';
  import NextSteps from './NextSteps.svelte';
  import Record from './Record.svelte';
  import { rematchStatus, whatIsNext } from './rematch';
  import type { Additions, Snapshot } from './types';
  import { describeResult, scoreLine } from './wording';

  /** Why the game ended, what it changed, and what can come next. */
  interface Props extends Pick<Additions, 'resultLine' | 'nextStep'> {
    live: LiveGame;
    game: Snapshot;
    onleave: () => void;
  }

  let { live, game, onleave, resultLine, nextStep }: Props = $props();

  const { seat, series } = $derived(game);
  const { title, why } = $derived(describeResult(game));
  const seriesWinner = $derived(whatIsNext(game) === 'series' ? series.winner : null);
  const winner = $derived(seriesWinner ?? game.outcome?.winner ?? null);
  const won = $derived(winner !== null && winner === (seat ?? winner));
  const change = $derived(seat === null ? undefined : game.rating_changes?.[seat]);
  const gain = $derived(change ? Math.round(change.after) - Math.round(change.before) : 0);
  const milestones = $derived(milestonesOf(change));
  const dealtAnyway = $derived(
    series.most_games != null && !!game.clock && seat !== null && whatIsNext(game) === 'game',
  );
  const status = $derived(rematchStatus(game) || (dealtAnyway ? t('rematch.dealtAnyway') : ''));
  const celebrated = $derived(milestones.length > 0 || (seat !== null && seriesWinner === seat));
</script>

<section class="themed" aria-label={t('result.label')}>
  <div class={['result', { won, celebrated }]}>
    {#if celebrated}<Confetti />{/if}
    <span class="medal">
      <Icon size="1.7em" name={winner === null ? 'half' : won ? 'trophy' : 'flag'} />
    </span>
    <div class="words">
      <div role="alert">
        <h2><Text text={title} /></h2>
        <p class="soft"><Text text={why} /></p>
        {#if milestones.length}<Milestones {milestones} />{/if}
        {#if change}
          <p class="figures data">
            <b data-rating-change>
              {t('result.rating', {
                rating: `${Math.round(change.after)}${change.provisional ? '?' : ''}`,
              })}
              <span class={gain < 0 ? 'down' : 'up'} translate="no">
                {gain < 0 ? '−' : '+'}{Math.abs(gain)}
              </span>
            </b>
            <span class="soft">{standingText(change)}</span>
          </p>
        {/if}
        {#if seat !== null && game.called_off?.lapse[seat]}
          <p class="lapse">{t('result.lapse')} <a href="/policies">{t('result.lapse.link')}</a></p>
        {/if}
      </div>
      <div class="figures data">
        {#if game.rematch && scoreLine(game)}<b><Text text={scoreLine(game)} /></b>{/if}
        <Record {game} />
        {@render resultLine?.()}
      </div>
      <p class="status" role="status"><Text text={status} /></p>
    </div>
    <div class="buttons"><NextSteps {live} {game} {nextStep} {onleave} /></div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }
  .result {
    position: relative;
    display: grid;
    grid-template: 'medal words buttons' auto / auto minmax(0, 1fr) 18.5em;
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
  .celebrated {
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
    align-items: center;
    gap: 0 0.9em;
    font-size: 0.92em;
  }
  .figures :global(a) {
    display: inline-block;
    align-content: center;
    min-height: 24px;
  }
  .up {
    color: var(--good);
  }
  .down,
  .lapse {
    color: var(--bad);
  }
  .status {
    color: var(--accent-text);
    font-weight: var(--bold);
  }
  .buttons {
    grid-area: buttons;
  }
  @container (width < 42em) {
    .result {
      display: block;
      padding: 0.5em 0.7em 0.7em;
      font-size: 0.88em;
    }
    /* Only the heading stands beside the medal, so the rest has the whole width. */
    .medal {
      float: left;
      width: 2.8em;
      margin: 0.15em 0.8em 0.3em 0.2em;
    }
    .figures,
    .words :global(ul) {
      clear: left;
    }
    .words :global(ul) {
      font-size: 0.86em;
    }
    .buttons {
      clear: left;
      margin-top: 0.5em;
    }
  }
  @container (width < 19em) {
    .result {
      padding: 0.5em 0.6em 0.6em;
      font-size: 0.78em;
    }
    h2 {
      font-size: 1.35em;
    }
    .medal {
      display: none;
    }
  }
  @keyframes award {
    from {
      rotate: -40deg;
      scale: 0.3;
    }
  }
</style>
