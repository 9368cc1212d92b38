<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { t } from '../i18n';
  import { absorbSecondTap, settle } from '../ui/settle';
  import Text from '../ui/Text.svelte';
  import type { Controls } from './controls.svelte';
  import type { Layout } from './layout/cards';
  import { placedAt, type Rect } from './layout/rect';
  import type { Move } from './moves';

  /** The deck, which is the Draw button and then the Pass button, and the scrap beside it. */
  interface Props {
    layout: Layout;
    zones: { deck: Rect; scrap: Rect };
    controls: Controls;
    spread: boolean;
    suggestion: Move | null;
  }

  let { layout, zones, controls, spread, suggestion }: Props = $props();

  const { decision } = $derived(controls);
  const { view, rules, refusals } = $derived(decision.situation);
  const count = $derived(view.deck_size - view.shown.length);
  const move = $derived(decision.find('draw') ?? decision.find('pass'));
  const third = $derived(
    t(rules === 'cttl' && view.scrap.length ? 'deck.third.reshuffle' : 'deck.third.draw'),
  );
  const full = $derived(refusals.draw === 'hand_full');
  const label = $derived(
    t(move ? 'deck.label.draw' : full ? 'deck.label.full' : 'deck.label', { count }),
  );

  // The rows move as the scrap opens or closes.
  function toggleScrap(): void {
    controls.browsing = !spread && view.scrap.length > 0;
    absorbSecondTap();
  }
</script>

<div data-zone="piles">
  <button
    class={{ ready: move, suggested: suggestion?.verb === 'draw' || suggestion?.verb === 'pass' }}
    data-pile="deck"
    aria-label={view.deck_size ? label : undefined}
    aria-disabled={!move}
    style:--w="{layout.deck.w}px"
    onclick={() => move && decision.play(move.text)}
    {@attach placedAt(zones.deck)}
    {@attach settle(view.deck_size > 0)}
  >
    {#if view.deck_size}
      <span class={['slot', { stacked: count > 1 }]} style:--depth="{Math.min(4, count / 8) + 1}px">
        {#if count}<Card card={null} />{/if}
      </span>
      <span class="tag">
        <Text text={t(move ? 'deck.draw' : 'deck.name')} /> <b translate="no">{count}</b>
      </span>
    {:else}
      <span class="pass">
        <b><Text text={t('deck.pass', { count: view.passes })} /></b>
        <Text text={third} />
      </span>
    {/if}
  </button>
  <button
    class={{ spread }}
    data-pile="scrap"
    aria-expanded={spread}
    aria-disabled={!view.scrap.length}
    style:--w="{layout.scrap.w}px"
    onclick={toggleScrap}
    {@attach placedAt(zones.scrap)}
  >
    <span class="slot"></span>
    <span class="tag">
      {t('scrap.name')}
      <b translate="no">{view.scrap.length}</b>
    </span>
  </button>
</div>

<style>
  button {
    display: grid;
    place-items: center;
    padding: 0;
    border: 0;
    border-radius: 0.6em;
    background: none;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  .slot {
    width: var(--w);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    background: var(--table-zone);
    box-shadow: inset 0 0 0 1px var(--table-line);
    transition: translate var(--quick);
  }
  .stacked {
    box-shadow:
      0 calc(var(--depth) / 2) #e8dcc0,
      0 calc(var(--depth) / 2 + 1px) #0007,
      0 var(--depth) #d3c4a1,
      var(--shadow-card);
  }
  .ready:hover .slot {
    translate: 0 -3px;
  }
  .tag {
    position: absolute;
    bottom: 0;
    z-index: 3;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    background: var(--water-deep);
    box-shadow: 0 0 0 1px var(--table-line);
    color: var(--text-soft);
    font-size: clamp(11px, var(--w) * 0.145, 1em);
    white-space: nowrap;
  }
  .tag b {
    margin-left: 0.15em;
    padding-left: 0.4em;
    border-left: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    color: var(--text);
  }
  .pass {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding: 2px;
    border-radius: inherit;
    background: var(--water-deep);
    box-shadow: inset 0 0 0 1px var(--table-line);
    font-size: clamp(10px, var(--w) * 0.13, 0.9em);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .pass b {
    font-size: 1.25em;
  }
  .ready :is(.tag, .pass),
  .spread .tag {
    background: var(--accent);
    box-shadow: 0 1px 4px #0007;
  }
  :is(.ready, .spread) :is(.tag, .pass, b) {
    color: var(--on-accent);
    font-weight: var(--bold);
  }
  .ready .pass {
    font-weight: normal;
  }
  .suggested :is(.slot, .pass) {
    box-shadow:
      0 0 0 3px var(--foam),
      0 0 18px 3px var(--foam);
  }
</style>
