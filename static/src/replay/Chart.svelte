<script lang="ts">
  import type { Seat } from '../table/types';
  import type { Mark } from './types';

  /** Both players' chances, move by move: the near player's share rises from the bottom. */
  let { chances, marks, near }: { chances: number[]; marks: Mark[]; near: Seat } = $props();

  const x = (ply: number) => (100 * ply) / Math.max(1, chances.length - 1);
  const y = (ply: number) => 100 * (near ? chances[ply] : 1 - chances[ply]);
  const line = $derived(chances.map((_, ply) => `${x(ply)},${y(ply)}`).join(' '));
</script>

<div aria-hidden="true" data-chart>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon class="far" points="0,0 {line} 100,0" />
    <polygon class="near" points="0,100 {line} 100,100" />
    <path d="M0 50H100" />
    <polyline points={line} />
  </svg>
  {#each marks as { ply, kind } (ply)}
    <span
      class={{ slight: kind === 'mistake' }}
      style:left="{x(ply)}%"
      style:top="clamp(0.4em, {y(ply)}%, 100% - 0.4em)"
    ></span>
  {/each}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  svg {
    border-radius: 0.4em;
    animation: unroll 600ms var(--ease);
  }
  .far {
    fill: #b8924a;
  }
  .near {
    fill: #1b6f76;
  }
  path,
  polyline {
    fill: none;
    stroke: var(--water-deep);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  path {
    stroke: var(--paper);
    opacity: 0.6;
    stroke-width: 1;
    stroke-dasharray: 2 4;
  }
  span {
    position: absolute;
    z-index: 1;
    width: 0.8em;
    height: 0.8em;
    border: 2px solid var(--water-deep);
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }
  .slight {
    background: var(--paper);
  }
  @keyframes unroll {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
