<script lang="ts">
  import { reasonText } from '../game/reasons';
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Text from '../ui/Text.svelte';
  import type { Playback } from './playback.svelte';
  import type { Study } from './study.svelte';
  import type { RatedMove } from './types';
  import { chanceText, moveText } from './wording';

  /** Every legal move in the position on the table, with its winning chance. */
  interface Props {
    playback: Playback;
    study: Study;
    close: () => void;
    onplay: () => void;
  }

  let { playback, study, close, onplay }: Props = $props();

  const { players, moves: played } = $derived(playback.replay.game);
  const mover = $derived(playback.frame.to_move);

  function choose({ move, reason }: RatedMove): void {
    void study.showLine(move, reason);
    close();
  }

  function leave(): void {
    study.exploring = false;
    study.pointed = null;
  }

  const takeFocus = (heading: HTMLElement) => heading.focus({ preventScroll: true });
</script>

<section aria-label={t('analysis.open')}>
  <header>
    <h2 class="eyebrow" tabindex="-1" {@attach takeFocus}>{t('analysis.open')}</h2>
    <Button size="small" icon="bot" disabled={mover === null} onclick={onplay}>
      {t('playOn.open')}
    </Button>
    <Button variant="ghost" icon="close" label={t('analysis.close')} onclick={leave} />
  </header>
  {#if mover === null}
    <p class="soft">{t('analysis.over')}</p>
  {:else if study.analysis}
    <p class="soft"><Text text={t('analysis.basis', { name: nameOf(players[mover]) })} /></p>
    <ol>
      {#each study.analysis.moves as rated (rated)}
        {const point = () => (study.pointed = rated.move)}
        {const unpoint = () => (study.pointed = null)}
        <li>
          <button
            class={{ good: rated.good }}
            style:--chance="{100 * rated.chance}%"
            title={reasonText(rated.reason, mover, players)}
            aria-current={study.line?.first.move === rated.move || undefined}
            onclick={() => choose(rated)}
            onmouseenter={point}
            onfocus={point}
            onmouseleave={unpoint}
            onblur={unpoint}
          >
            <span>
              {moveText(rated.move)}
              {#if rated.move === played[playback.ply]}<Badge tone="brass">
                  {t('analysis.played')}
                </Badge>{/if}
            </span>
            <b class="data">{chanceText(rated.chance)}</b>
          </button>
        </li>
      {/each}
    </ol>
  {:else if study.analysing.error}
    <Notice tone="bad">{study.analysing.message}</Notice>
    <Button size="small" onclick={() => study.analyse()}>{t('common.retry')}</Button>
  {:else}
    <p class="soft" role="status">{t('analysis.waiting')}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.3em;
    contain: inline-size;
  }
  header {
    position: sticky;
    top: -5px;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.2em;
    background: var(--surface);
  }
  h2 {
    flex: 1;
    outline: 0;
  }
  p {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li button {
    --bar: var(--line-strong);
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    width: 100%;
    min-height: var(--tap);
    padding: 0.2em 0.4em 0.4em;
    border: 0;
    outline-offset: -3px;
    background:
      linear-gradient(var(--bar) 0 0) 0 100% / var(--chance) 3px no-repeat,
      linear-gradient(var(--line) 0 0) 0 100% / 100% 1px no-repeat;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: left;
  }
  li .good {
    --bar: var(--good);
  }
  .good b {
    color: var(--good);
  }
  li button:hover,
  li button[aria-current] {
    background-color: var(--surface-hover);
  }
</style>
