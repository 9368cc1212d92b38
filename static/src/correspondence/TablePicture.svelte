<script lang="ts">
  import type { Schemas } from '../api/types';
  import { cornerOf, suitOf } from '../cards/names';
  import { t } from '../i18n';

  /** A small picture of the table, with `seat` at the bottom. */
  let { view, seat }: { view: Schemas['View']; seat: number } = $props();

  const [WIDTH, HEIGHT, MARGIN] = [132, 88, 6];
  const CARD = { width: 17, height: 24 };
  const ROOM = WIDTH - 2 * MARGIN - 28;
  const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

  const sides = $derived(
    [1 - seat, seat].map((at, row) => {
      const cards = [...view.points[at].map(([card]) => card), ...view.permanents[at]];
      const step = Math.min(CARD.width + 2, (ROOM - CARD.width) / Math.max(1, cards.length - 1));
      return { at, cards, step, y: row ? 47 : 17, handY: row ? HEIGHT - 10 : -6 };
    }),
  );
  const score = $derived({ mine: view.scores[seat], theirs: view.scores[1 - seat] });
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('correspondence.picture', score)}>
  <path class="line" d="M{MARGIN} {HEIGHT / 2}H{WIDTH - MARGIN}" />
  {#each sides as { at, cards, step, y, handY } (at)}
    {const size = $derived(Math.min(view.hand_sizes[at], 12))}
    {#each { length: size }, index (index)}
      {const x = $derived((WIDTH - size * 8 - 4) / 2 + index * 8)}
      <rect class={at === seat ? 'face' : 'back'} {x} y={handY} width="12" height="16" rx="2" />
    {/each}
    {#each cards as card, index (card)}
      <g
        class={{ red: 'DH'.includes(suitOf(card)) }}
        transform="translate({MARGIN + index * step} {y})"
      >
        <rect class="face" {...CARD} rx="2.5" />
        <text x="2" y="10">{cornerOf(card).replace('T', '10')}</text>
        <text x="2" y="20.5">{SUIT_SIGNS[suitOf(card)]}&#xfe0e;</text>
      </g>
    {/each}
    <text class="score" x={WIDTH - MARGIN} y={y + 18}>{view.scores[at]}</text>
  {/each}
</svg>

<style>
  svg {
    width: 5.5rem;
    flex: none;
    border-radius: var(--radius-sm);
    background: var(--table);
    font-family: var(--font-data);
  }
  .line {
    stroke: #ffffff30;
  }
  rect {
    stroke: var(--water-deep);
    stroke-width: 0.75;
  }
  .face {
    fill: var(--paper);
  }
  .back {
    fill: var(--water-light);
  }
  text {
    fill: var(--ink);
    font-size: 10px;
    font-weight: 700;
    letter-spacing: -0.5px;
  }
  .red text {
    fill: #c22b1f;
  }
  .score {
    fill: var(--paper);
    font-size: 17px;
    text-anchor: end;
  }
</style>
