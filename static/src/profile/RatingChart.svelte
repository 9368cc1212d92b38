<script lang="ts">
  import type { RatingPoint } from '../api/types';
  import { t } from '../i18n';
  import { dateText } from '../ui/format';
  import Panel from '../ui/Panel.svelte';
  import { ticksFor } from './chart';

  /** Two or more ratings, evenly spaced. A pointer or the arrow keys read them one at a time. */
  let { points }: { points: RatingPoint[] } = $props();

  const HEIGHT = 210;
  const MARGIN = { left: 42, right: 8, top: 10, bottom: 28 };
  const id = $props.id();

  let width = $state(300);
  let picked = $state<number>();

  const last = $derived(points.length - 1);
  const index = $derived(Math.min(picked ?? last, last));
  const ratings = $derived(points.map(({ rating }) => Math.round(rating)));
  const ticks = $derived(ticksFor(ratings));
  const span = $derived(width - MARGIN.left - MARGIN.right);
  const floor = HEIGHT - MARGIN.bottom;

  const x = (at: number) => MARGIN.left + (span * at) / last;
  const y = (rating: number) =>
    floor - ((floor - MARGIN.top) * (rating - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);

  const line = $derived(`M${ratings.map((rating, at) => `${x(at)} ${y(rating)}`).join('L')}`);
  const reading = $derived(
    t('profile.chart.point', { rating: ratings[index], date: dateText(points[index].at) }),
  );
  const summary = $derived(
    t('profile.chart.summary', {
      first: ratings[0],
      last: ratings[last],
      low: Math.min(...ratings),
      high: Math.max(...ratings),
    }),
  );

  function point({ clientX, currentTarget }: PointerEvent): void {
    const across = clientX - (currentTarget as Element).getBoundingClientRect().left - MARGIN.left;
    picked = Math.max(0, Math.round((across / span) * last));
  }
</script>

<Panel title={t('profile.chart')}>
  {#snippet aside()}<span class="soft small" aria-hidden="true">{reading}</span>{/snippet}
  <div bind:clientWidth={width}>
    <svg
      height={HEIGHT}
      role="img"
      aria-label={summary}
      onpointerdown={point}
      onpointermove={point}
      onpointerleave={({ pointerType }) => pointerType === 'mouse' && (picked = undefined)}
    >
      <linearGradient {id} x2="0" y2="1">
        <stop stop-color="currentColor" stop-opacity="0.28" />
        <stop offset="1" stop-color="currentColor" stop-opacity="0" />
      </linearGradient>
      {#each ticks as tick (tick)}
        <path class="rule" d="M{x(0)} {y(tick)}h{span}" />
        <text y={y(tick) + 4}>{tick}</text>
      {/each}
      <text x={x(0)} y={HEIGHT - 4}>{dateText(points[0].at)}</text>
      <text x={x(last)} y={HEIGHT - 4} text-anchor="end">{dateText(points[last].at)}</text>
      <path d="{line}V{floor}H{x(0)}z" fill="url(#{id})" />
      <path class="line" d={line} />
      <path class="cursor" d="M{x(index)} {y(ratings[index])}V{floor}" />
      <circle cx={x(index)} cy={y(ratings[index])} r="6" />
    </svg>
    <input
      type="range"
      max={last}
      value={index}
      aria-label={t('profile.chart')}
      aria-valuetext={reading}
      oninput={({ currentTarget }) => (picked = currentTarget.valueAsNumber)}
    />
  </div>
</Panel>

<style>
  div {
    position: relative;
    border-radius: var(--radius-sm);
  }
  div:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 4px;
  }
  svg {
    display: block;
    width: 100%;
    color: var(--link);
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  text {
    fill: var(--text-soft);
    font-size: 13px;
  }
  .rule {
    stroke: var(--line);
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cursor {
    stroke: var(--line-strong);
    stroke-dasharray: 2 4;
  }
  circle {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 2;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }
</style>
