<script lang="ts">
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Chart from './Chart.svelte';
  import type { Playback } from './playback.svelte';
  import type { Review } from './review.svelte';
  import { percent } from './wording';

  /** A slider through the game. Once there is a review, its chart is the slider's track. */
  let { playback, review }: { playback: Playback; review: Review } = $props();

  const { ply, length, seating } = $derived(playback);
  const spoken = $derived.by(() => {
    if (!review.chances) return t('replay.place', { ply, length });
    const [name, chance] = [nameOf(seating.players[0]), percent(review.chances[ply])];
    return t('replay.place.chance', { ply, length, name, chance });
  });
</script>

<div class={['scrubber', { charted: review.chances }]} style:--at="{(100 * ply) / (length || 1)}%">
  <div class="track">
    {#if review.chances}
      <Chart chances={review.chances} marks={review.marks} near={playback.near} />
    {/if}
    <span></span>
  </div>
  <input
    type="range"
    max={length}
    aria-label={t('replay.move')}
    aria-valuetext={spoken}
    bind:value={() => playback.ply, (value) => playback.go(value)}
  />
</div>

<style>
  .scrubber {
    --thumb: 1em;
    position: relative;
    height: 100%;
    min-height: var(--tap);
    border-radius: 0.5em;
  }
  .scrubber:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  .track {
    position: absolute;
    inset: calc(50% - 3px) calc(var(--thumb) / 2);
    border-radius: 1em;
    outline: 1px solid transparent;
    background: linear-gradient(var(--foam) 0 0) 0 / var(--at) no-repeat var(--table-line);
  }
  span {
    position: absolute;
    top: 50%;
    left: var(--at);
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--water-deep);
    translate: -50% -50%;
    forced-color-adjust: none;
  }
  .charted .track {
    inset-block: 2px;
    background: none;
  }
  .charted span {
    width: 3px;
    height: calc(100% + 4px);
    box-shadow: 0 0 0 1px var(--water-deep);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  /* The unseen thumb is as wide as the drawn one, so a click lands on the move under it. */
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--tap);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    border: 0;
  }
</style>
