<script lang="ts">
  import EffectIcon from '../cards/EffectIcon.svelte';
  import { explainCard, explainOnTable } from '../cards/explain';
  import { cardName, rankOf } from '../cards/names';
  import { t } from '../i18n';
  import { absorbSecondTap } from '../ui/settle';
  import type { Placed } from './layout/cards';
  import { clamp } from './layout/rect';
  import type { Screen } from './layout/screen';
  import type { Rules, View } from './types';

  interface Props {
    placed: Placed;
    view: View;
    rules: Rules;
    screen: Screen;
    /** Shown in place of the explanation. */
    refusal?: string;
    onclose: () => void;
  }

  let { placed, view, rules, screen, refusal, onclose }: Props = $props();

  const MARGIN = 8;

  let width = $state(0);
  let height = $state(0);

  const { key: card, area, rect } = $derived(placed);
  const lines = $derived(
    area === 'points' || area === 'permanents'
      ? [
          explainOnTable(
            card,
            rules,
            area === 'points' && rankOf(card) !== 'J' ? 'points' : 'permanent',
          ),
        ]
      : explainCard(card, rules),
  );
  const above = $derived(rect.y - height - 2 * MARGIN);
  const top = $derived(
    above > 0 ? above : Math.min(rect.y + rect.h + MARGIN, screen.height - height),
  );
  const left = $derived(
    clamp(MARGIN, rect.x + (rect.w - width) / 2, screen.width - width - MARGIN),
  );
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (Esc closes it) -->
<div
  id="card-tip"
  onclick={() => {
    absorbSecondTap();
    onclose();
  }}
  class="themed"
  role="tooltip"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  style:translate="{left}px {top}px"
>
  {#if refusal}
    <b>{refusal}</b>
  {:else}
    <b class="name"><EffectIcon rank={rankOf(card)} />{cardName(card)}</b>
    {#each lines as { use, title, text } (use)}<p><b>{title}</b> {text}</p>{/each}
    {#if view.frozen.includes(card)}<p class="soft">{t('tip.frozen')}</p>{/if}
    {#if view.protected.includes(card)}<p class="soft">{t('tip.shielded')}</p>{/if}
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 5;
    display: grid;
    gap: 0.3em;
    width: max-content;
    max-width: min(21em, 100vw - 16px);
    padding: 0.65em 0.9em;
    border: 1px solid var(--brass);
    border-radius: 0.8em;
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    font-size: 0.88em;
    line-height: 1.3;
    pointer-events: none;
  }
  /* A tap on it closes it, and must not reach the deck or a card beneath. */
  @media (any-pointer: coarse) {
    div {
      pointer-events: auto;
    }
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: 1.1em;
  }
  p b {
    color: var(--accent-text);
  }
</style>
