<script lang="ts">
  import type { Controls } from './controls.svelte';
  import type { Layout, Placed } from './layout/cards';
  import { marksOf } from './marks';
  import type { Move } from './moves';
  import { CardPaths } from './paths';
  import Sprite from './Sprite.svelte';
  import type { GameEvent } from './types';

  interface Props {
    layout: Layout;
    events: GameEvent[];
    controls: Controls;
    suggestion: Move | null;
  }

  let { layout, events, controls, suggestion }: Props = $props();

  let shown: { layout: Layout; count: number } | undefined;

  const paths = $derived.by(() => {
    const before = shown;
    shown = { layout, count: events.length };
    return new CardPaths(
      layout,
      before?.layout ?? null,
      before ? events.slice(before.count) : [],
      !events.length,
    );
  });

  const cards = $derived.by(() => {
    // Read here so that it sees every layout, and not only those in which a card travels.
    void paths;
    return layout.groups.flatMap((group) => group.cards);
  });

  /** A carried card hangs a little above the pointer, so that a finger does not hide it. */
  function held(placed: Placed): Placed {
    const { carried } = controls;
    if (carried?.key !== placed.key) return placed;
    const { w, h } = placed.rect;
    return { ...placed, angle: 0, rect: { x: carried.x - w / 2, y: carried.y - h * 0.6, w, h } };
  }
</script>

<div aria-hidden="true">
  {#each cards as placed, depth (placed.key)}
    <Sprite
      placed={held(placed)}
      {depth}
      marks={marksOf(placed, controls, suggestion)}
      paths={() => paths}
    />
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
</style>
