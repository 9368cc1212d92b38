<script lang="ts">
  import { preferences } from '../preferences.svelte';
  import { back } from './art/ornaments';
  import type { Layer } from './art/pen';
  import { picture } from './art/pictures';
  import { EFFECT_STROKES, RANK_STROKES, SUIT_SHAPES } from './glyphs';
  import { cornerOf, pointsOf, rankOf, suitOf, type Rank, type Suit } from './names';

  /** `card` is null for the back. */
  let { card }: { card: string | null } = $props();
</script>

{#snippet paint(layers: Layer[])}
  {#each layers as layer (layer)}
    <path
      d={layer.d}
      fill={layer.fill}
      stroke={layer.stroke}
      stroke-width={layer.width}
      stroke-dasharray={layer.dashes}
      transform={layer.transform}
    />
  {/each}
{/snippet}

{#snippet corner(rank: Rank, suit: Suit)}
  <path class="rank" d={RANK_STROKES[cornerOf(rank)]} />
  <path class="suit" d={SUIT_SHAPES[suit]} />
{/snippet}

{#snippet front(card: string, rank: Rank, suit: Suit)}
  {#if pointsOf(card)}
    <g class="pips">
      {@render paint(picture(card))}
      <g transform="rotate(180 0 70)">{@render corner(rank, suit)}</g>
    </g>
    <path class="big-suit" d={SUIT_SHAPES[suit]} />
  {:else}
    <g class="court">{@render paint(picture(card))}</g>
  {/if}
  {@render corner(rank, suit)}
  <path class="top-suit" d={SUIT_SHAPES[suit]} />
  <path class="effect" d={EFFECT_STROKES[rank]} />
{/snippet}

<span class={['face', card && suitOf(card), { four: preferences.fourColour }]}>
  <svg viewBox="-50 0 100 140" aria-hidden="true">
    <rect x="-49.5" y=".5" width="99" height="139" rx="7.5" />
    {#if card}
      {@render front(card, rankOf(card), suitOf(card))}
    {:else}
      {@render paint(back)}
    {/if}
  </svg>
</span>

<style>
  .face {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    forced-color-adjust: none;
  }
  svg {
    display: block;
    width: 100%;
    fill: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  rect {
    fill: #fdf8ea;
    stroke: #b9a888;
  }

  .S,
  .C {
    color: #1b2430;
  }
  .H,
  .D {
    color: #c2272d;
  }
  .S {
    --sea: #222c4a;
  }
  .C {
    --sea: #173b3f;
  }
  .H {
    --sea: #9c2230;
  }
  .D {
    --sea: #bd4328;
  }
  .four.C {
    --sea: #17603a;
    color: #14743c;
  }
  .four.D {
    --sea: #1c529c;
    color: #175cc0;
  }

  .rank,
  .effect {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.7;
  }
  .rank {
    transform: translate(-37px, 6.5px) scale(0.98);
  }
  .suit {
    transform: translate(-37px, 32px) scale(0.64);
  }
  .effect {
    stroke: #86622a;
    stroke-width: 2.2;
    transform: translate(-45px, 118px) scale(0.68);
  }
  .top-suit,
  .big-suit {
    display: none;
  }

  /* A small card is all corner: it must read from its left edge alone, or its top edge alone. */
  @container (width < 74px) {
    .pips {
      display: none;
    }
    .top-suit,
    .big-suit {
      display: inline;
    }
    .rank {
      stroke-width: 3;
      transform: translate(-34px, 8px) scale(1.5);
    }
    .suit {
      transform: translate(-34px, 51px) scale(1.1);
    }
    .top-suit {
      transform: translate(32px, 19px) scale(1.1);
    }
    .big-suit {
      transform: translate(15px, 96px) scale(2.7);
    }
    .court {
      transform: translate(11px, 25px) scale(0.84);
    }
    .effect {
      stroke-width: 2.6;
      transform: translate(-45px, 111px) scale(0.92);
    }
  }
</style>
