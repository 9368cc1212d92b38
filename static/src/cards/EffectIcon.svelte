<script lang="ts">
  import { EFFECT_STROKES } from './glyphs';
  import { rankOf } from './names';

  let { rank }: { rank: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={EFFECT_STROKES[rankOf(rank)]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.25em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
