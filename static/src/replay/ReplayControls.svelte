<script lang="ts">
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import Text from '../ui/Text.svelte';
  import type { Playback } from './playback.svelte';
  import type { Review } from './review.svelte';
  import ReviewButton from './ReviewButton.svelte';
  import Scrubber from './Scrubber.svelte';
  import type { Study } from './study.svelte';
  import { adviceOf, captionOf } from './wording';

  /** The caption and controls of a replay. The caption grows away from the buttons, so that they stay under a finger. */
  let { playback, review, study }: { playback: Playback; review: Review; study: Study } = $props();

  /** The least width with room for the buttons that go to either end. */
  const ROOMY = 480;
  /** More characters than this are set smaller, to fit the same height. */
  const LONG_CAPTION = 140;

  let width = $state(0);

  const roomy = $derived(width >= ROOMY);
  const { seat, playing } = $derived(playback);
  const { message, current } = $derived(review);
  const advice = $derived(current && adviceOf(current, playback));
  const caption = $derived(advice ?? captionOf(playback));
</script>

<section aria-label={t('replay.controls')} bind:clientWidth={width}>
  <div
    class={['console', { marked: advice, charted: review.chances, lessons: review.marks.length }]}
  >
    <div class="caption">
      {#if message}
        <p class={message.bad ? 'bad' : 'better'}><Text text={message.text} /></p>
      {:else if review.placeInLine && !playback.ply}
        <p><Text text={t('review.waiting', { place: review.placeInLine })} /></p>
      {:else}
        <p class={{ long: Object.values(caption).join().length > LONG_CAPTION }}>
          <b class={current?.kind}><Text text={caption.title} /></b>
          <Text text={caption.text} />
          {#if advice}<b class="better"><Text text={advice.better} /></b>{/if}
        </p>
      {/if}
    </div>
    {#if review.marks.length}
      <div class="learn">
        <Button icon="rematch" onclick={() => study.tryAgain()}>{t('retry.start')}</Button>
        <Button
          icon="hint"
          disabled={!current}
          busy={study.varying.busy}
          onclick={() => study.showBetterLine()}
        >
          {t('line.better')}
        </Button>
      </div>
    {/if}
    <div class="steps">
      {#if roomy}<Button
          variant="ghost"
          icon="first"
          label={t('replay.first')}
          onclick={() => playback.go(0)}
        />{/if}
      <Button
        variant="ghost"
        icon="left"
        label={t('replay.back')}
        onclick={() => playback.step(-1)}
      />
      <Button
        class="play"
        icon={playing ? 'pause' : 'play'}
        label={t(playing ? 'replay.pause' : 'replay.play')}
        onclick={() => playback.togglePlaying()}
      />
      <Button
        variant="ghost"
        icon="right"
        label={t('replay.forward')}
        onclick={() => playback.step(1)}
      />
      {#if roomy}<Button
          variant="ghost"
          icon="last"
          label={t('replay.last')}
          onclick={() => playback.go(playback.length)}
        />{/if}
    </div>
    <div class="slider"><Scrubber {playback} {review} /></div>
    <div class="tools">
      <Button icon="eye" title={t('replay.seat')} onclick={() => playback.changeSeat()}>
        <span class="visually-hidden">{t('replay.seat')}:</span>
        <span class="seat" aria-live="polite">
          <Text text={seat === null ? t('replay.both') : nameOf(playback.seating.players[seat])} />
        </span>
      </Button>
      <ReviewButton {review} />
    </div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }
  .console {
    display: grid;
    grid-template:
      'caption caption tools' auto
      'steps slider slider' auto / auto minmax(0, 1fr) 18em;
    align-items: center;
    gap: 0.5em 0.7em;
    padding: 0.6em 0.7em 0.5em;
    border-radius: 0.9em;
    background: #061f26e0;
    box-shadow: inset 0 0 0 1px var(--table-line);
  }
  .lessons {
    grid-template:
      'caption caption learn' 1fr
      'caption caption tools' auto
      'steps slider slider' auto / auto minmax(0, 1fr) 18em;
  }
  .marked {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .caption {
    --lines: 3;
    display: grid;
    grid-area: caption;
    align-items: center;
    min-height: calc(var(--lines) * 1lh);
    padding-inline: 0.5em;
    font-size: 0.95em;
    line-height: 1.2;
  }
  .long {
    font-size: 0.92em;
    line-height: 1.12;
  }
  b {
    color: var(--brass-text);
  }
  .blunder,
  .missed_win,
  .allowed_loss,
  .bad {
    color: var(--accent-text);
  }
  .better {
    display: block;
    color: var(--foam);
  }
  .steps {
    display: flex;
    grid-area: steps;
    justify-content: space-evenly;
  }
  .steps :global(.play) {
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }
  .steps :global(.play path) {
    fill: currentColor;
  }
  .slider {
    grid-area: slider;
    height: var(--tap);
  }
  .charted .slider {
    height: 3.8em;
  }
  .learn {
    grid-area: learn;
    align-self: end;
  }
  .tools {
    grid-area: tools;
  }
  .learn,
  .tools {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em;
    font-size: 0.9em;
  }
  :is(.learn, .tools) :global(.button) {
    gap: 0.35em;
    padding-inline: 0.4em;
  }
  .seat {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (width < 42em) {
    .console {
      grid-template:
        'caption caption' auto
        'slider slider' auto
        'steps tools' auto / auto minmax(0, 1fr);
      gap: 0.2em 0.15em;
      padding: 0.35em 0.4em 0.5em 0.2em;
    }
    .lessons {
      grid-template:
        'caption caption' auto
        'slider learn' auto
        'steps tools' auto / auto minmax(0, 1fr);
    }
    .lessons .caption {
      --lines: 4;
    }
    .caption {
      font-size: 0.82em;
      text-align: center;
    }
    .charted .slider {
      height: max(var(--tap), 6.5dvh);
    }
    .better {
      display: inline;
    }
    .learn,
    .tools {
      font-size: 0.78em;
    }
  }
  @container (width < 23em) {
    :is(.learn, .tools) :global(svg) {
      display: none;
    }
  }
  @container (width < 18em) {
    .console {
      grid-template: 'caption' 'slider' 'steps' 'tools' / minmax(0, 1fr);
      gap: 0.1em;
      padding-inline: 0.4em;
    }
    .lessons {
      grid-template: 'slider' 'steps' 'learn' 'tools' 'caption' / minmax(0, 1fr);
    }
    .caption {
      --lines: 4;
      padding-inline: 0.3em;
      font-size: 0.8em;
    }
    .charted .slider {
      height: max(var(--tap), 12dvh);
    }
    .seat {
      line-height: 1.15;
      white-space: normal;
      overflow-wrap: normal;
    }
  }
</style>
