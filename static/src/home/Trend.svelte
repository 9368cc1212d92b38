<script lang="ts">
  import { t } from '../i18n';

  /** A rating's latest values, oldest first: at least two. */
  let { ratings }: { ratings: number[] } = $props();

  // So that a few points either way do not look like a cliff.
  const LEAST_RANGE = 40;

  const id = $props.id();
  const heights = $derived.by(() => {
    const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
    const range = Math.max(high - low, LEAST_RANGE);
    return ratings.map((rating) => 48 - (76 * (rating - (low + high) / 2)) / range);
  });
  const line = $derived(
    heights.map((y, at) => `${(100 * at) / (heights.length - 1)},${y}`).join(' '),
  );
  const ends = $derived({ from: Math.round(ratings[0]), to: Math.round(ratings.at(-1)!) });
</script>

<div role="img" aria-label={t('dashboard.trend', ends)}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="currentColor" stop-opacity="0.35" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0" />
    </linearGradient>
    <polygon points="0,100 {line} 100,100" fill="url(#{id})" />
    <polyline points={line} />
  </svg>
  <span style:top="{heights.at(-1)}%"></span>
</div>

<style>
  div {
    position: relative;
    height: 100%;
    margin-right: 5px;
    color: var(--brass);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    mask: linear-gradient(90deg, #0000, #000 18%);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  span {
    position: absolute;
    left: 100%;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: #f6dc98;
    box-shadow: 0 0 0 4px #dfb66140;
    translate: -50% -50%;
  }
</style>
