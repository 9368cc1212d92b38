<script lang="ts">
  import { RANK_STROKES, SUIT_SHAPES } from './glyphs';
  import { rankOf, suitOf } from './names';

  let { card }: { card: string | null } = $props();
</script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="8" fill={card ? '#fbf5e6' : '#14505a'} stroke="#0004" />
  {#if card}
    <g color={'DH'.includes(suitOf(card)) ? '#c0302b' : '#1c2730'} fill="currentColor">
      <path
        d={RANK_STROKES[rankOf(card)]}
        transform="translate(17 8)scale(1.4)"
        fill="none"
        stroke="currentColor"
        stroke-width="2.8"
      />
      <path d={SUIT_SHAPES[suitOf(card)]} transform="translate(17 48)" />
      <path d={SUIT_SHAPES[suitOf(card)]} transform="translate(60 98)scale(2.6)" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
