<script lang="ts">
  import { untrack } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import Card from '../cards/Card.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Placed } from './layout/cards';
  import type { Rect } from './layout/rect';
  import type { Marks } from './marks';
  import type { CardPaths } from './paths';

  /** The picture of a card. It only follows the game: the buttons are already where it is going. */
  interface Props {
    placed: Placed;
    depth: number;
    marks: Marks;
    paths: () => CardPaths;
  }

  let { placed, depth, marks, paths }: Props = $props();

  const TRAVEL_MS = 420;
  const SHUFFLE_MS = 220;
  const WAYPOINT_MS = 1150;
  const DEAL_GAP_MS = 45;
  const FLYING_Z = 200;
  const EASE = 'cubic-bezier(.3,.1,.2,1)';

  let node: HTMLElement;
  let last: Placed | undefined;
  let flight: Animation | undefined;

  /** The transform that shows this card on any rectangle. */
  function pose(rect: Rect, angle = 0): string {
    const { w, h } = placed.rect;
    return `translate(${rect.x + (rect.w - w) / 2}px,${rect.y + (rect.h - h) / 2}px) rotate(${angle}deg) scale(${rect.w / w})`;
  }

  const waiting = () => (paths().waits(placed) ? WAYPOINT_MS * 0.62 : 0);

  /** The last keyframe is left to the element's own style, so a flight still lands well if its goal moves. */
  function fly(from: Rect | null, angle: number): void {
    const via = paths().waypoint(placed);
    const zIndex = FLYING_Z + depth;
    const start = from ? { transform: pose(from, angle), zIndex, easing: EASE } : { opacity: 0 };
    const stop = via && { transform: pose(via, 6), zIndex: zIndex + FLYING_Z, easing: EASE };
    const frames = [
      { ...start, offset: 0 },
      ...(stop ? [0.35, 0.66].map((offset) => ({ ...stop, offset })) : []),
      { zIndex: stop ? 2 * FLYING_Z : zIndex, offset: 1 },
    ];
    const dealt = !last && paths().dealing;
    const delay = dealt ? (depth % 8) * DEAL_GAP_MS : waiting();
    flight?.cancel();
    flight = node.animate(frames, {
      duration: via ? WAYPOINT_MS : TRAVEL_MS,
      delay,
      fill: 'backwards',
    });
  }

  function follow(): void {
    if (!last) return fly(paths().origin(placed), 0);
    if (last.area !== placed.area || last.seat !== placed.seat) return fly(last.rect, last.angle);
    const transform = pose(last.rect, last.angle);
    if (flight?.playState === 'running' || transform === pose(placed.rect, placed.angle)) return;
    flight = node.animate(
      { transform, offset: 0 },
      { duration: SHUFFLE_MS, easing: EASE, delay: waiting(), fill: 'backwards' },
    );
  }

  $effect(() => {
    const now = placed;
    untrack(() => {
      if (marks.carried) flight?.cancel();
      else if (!prefersReducedMotion.current && !document.hidden) follow();
      last = now;
    });
  });

  const leave: (node: HTMLElement) => TransitionConfig = () => {
    const to = paths().destination(placed);
    if (!to || prefersReducedMotion.current || document.hidden) return {};
    const from = placed.rect;
    const css = (left: number) => {
      const mix = (side: keyof Rect) => to[side] + (from[side] - to[side]) * left;
      const rect = { x: mix('x'), y: mix('y'), w: mix('w'), h: mix('h') };
      return `transform:${pose(rect, placed.angle * left)};opacity:${Math.min(1, left * 6)};z-index:${FLYING_Z}`;
    };
    return { delay: waiting(), duration: TRAVEL_MS * 1.4, easing: cubicInOut, css };
  };
</script>

<div
  bind:this={node}
  class={['sprite', placed.area, marks]}
  data-sprite={placed.key}
  style:--w="{placed.rect.w}px"
  style:--upright="{-placed.angle}deg"
  style:transform={pose(placed.rect, placed.angle)}
  style:z-index={marks.carried ? 3 * FLYING_Z : depth}
  out:leave
>
  <div class="face">
    <Card card={placed.card} />
    {#if marks.frozen}<span class="seal ice"><Icon name="snow" size="72%" /></span>
    {:else if marks.aimed}<span class="seal threat"><Icon name="swords" size="72%" /></span>
    {:else if marks.shielded}<span class="seal"><Icon name="shield" size="72%" /></span>{/if}
  </div>
</div>

<style>
  .sprite {
    --ring: clamp(2px, var(--w) * 0.035, 5px);
    position: absolute;
    top: 0;
    left: 0;
    width: var(--w);
  }
  .face {
    position: relative;
    border-radius: 8% / 5.7%;
    box-shadow:
      -1px 0 3px #0004,
      var(--shadow-card);
    transition:
      translate var(--quick) var(--ease),
      box-shadow var(--quick);
  }
  .scrap .face {
    box-shadow: 0 0 2px #0004;
  }
  .face::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    content: '';
    transition: background var(--quick);
  }
  .scrap .face::after {
    background: #6b4a1f2e;
    transition-delay: 1s;
  }
  .dimmed .face::after {
    background: #0728304d;
  }
  .frozen .face::after {
    background: linear-gradient(160deg, #a9dcff66, #5fb2ee8c);
    box-shadow: inset 0 0 0 var(--ring) var(--table-frozen);
  }
  .hovered .face {
    translate: 0 -4%;
  }
  .picked .face {
    box-shadow:
      0 0 0 var(--ring) var(--accent),
      0 8px 20px #0007;
    translate: 0 -7%;
  }
  /* The dark line keeps a ring apart from the pale edge of the card. */
  :is(.target, .aimed, .suggested) .face {
    box-shadow:
      0 0 0 1.5px var(--water-deep),
      0 0 0 calc(var(--ring) + 1.5px) var(--glow),
      0 0 calc(var(--ring) * 5) var(--ring) var(--glow);
  }
  .target {
    --glow: #ffc233;
  }
  .target .face::after {
    background: #ffc23326;
  }
  .own {
    --glow: var(--table-frozen);
  }
  .own .face::after {
    background: none;
  }
  .aimed {
    --glow: var(--accent);
  }
  .suggested {
    --glow: var(--foam);
  }
  .focused .face {
    outline: 3px solid #fff;
    outline-offset: 4px;
  }
  .carried .face {
    rotate: 4deg;
    translate: none;
  }
  .seal {
    position: absolute;
    bottom: 4%;
    left: 4%;
    z-index: 1;
    display: grid;
    place-items: center;
    width: clamp(11px, 27%, 44px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--brass);
    box-shadow: 0 1px 3px #0008;
    color: var(--ink);
    rotate: var(--upright);
  }
  .ice {
    background: #e9f6ff;
    color: #0b5590;
  }
  .threat {
    background: var(--accent);
  }
  @media (forced-colors: active) {
    :is(.picked, .target, .suggested, .aimed):not(.focused) .face {
      outline: 3px dashed;
    }
  }
</style>
