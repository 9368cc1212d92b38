<script lang="ts">
  import { t } from '../i18n';
  import type { Controls } from './controls.svelte';
  import type { Group, Placed } from './layout/cards';
  import { placedAt } from './layout/rect';
  import { labelOf, marksOf } from './marks';
  import type { Move } from './moves';
  import { nameOf } from './players';
  import type { Seating } from './types';

  /** A zone's outline, and a button over the visible part of each card in it. */
  interface Props {
    group: Group;
    controls: Controls;
    seating: Seating;
    suggestion: Move | null;
  }

  let { group, controls, seating, suggestion }: Props = $props();

  const area = $derived(group.area as Exclude<Group['area'], 'scrap'>);
  const faces = $derived(group.cards.filter(({ card, strip }) => card && strip.w));
  const label = $derived.by(() => {
    const facts = { count: group.cards.length, name: nameOf(seating.players[group.seat ?? 0]) };
    if (area === 'stage' || area === 'tray') return t(`zone.${area}`, facts);
    return t(`zone.${area}.${group.seat === seating.seat ? 'mine' : 'theirs'}`, facts);
  });
  const dropTarget = $derived(
    !!controls.gestures.drag && area !== 'hand' && !!controls.moveInto(group.id),
  );

  let visited = $state<string>();
  /** The one card of the zone that Tab stops at; the arrows reach the rest. */
  const stop = $derived((faces.find(({ key }) => key === visited) ?? faces[0])?.key);

  function focus(placed: Placed, button: HTMLElement): void {
    visited = placed.key;
    if (!button.matches(':focus-visible')) return;
    controls.focused = placed.key;
    controls.explainIfIdle(placed);
  }

  function blur({ key }: Placed): void {
    // A button also loses focus by being removed, and state may not change in the middle of that.
    queueMicrotask(() => {
      if (controls.focused === key) controls.focused = null;
      if (controls.tip?.key === key) controls.tip = null;
    });
  }
</script>

<div
  class={[area, { dropTarget, empty: !group.cards.length }]}
  role="group"
  aria-label={label}
  data-zone={group.id}
  {@attach placedAt(group.rect)}
>
  {#if !group.cards.length && area !== 'hand' && area !== 'tray'}
    <span aria-hidden="true">{t(`zone.${area}.label`)}</span>
  {/if}
  {#each faces as placed (placed.key)}
    {const marks = $derived(marksOf(placed, controls, suggestion))}
    {const { strip } = $derived(placed)}
    <button
      class={{ candidate: marks.candidate }}
      data-card={placed.key}
      data-target={marks.target || undefined}
      tabindex={placed.key === stop ? 0 : -1}
      aria-label={labelOf(placed.key, marks, controls.decision.situation.view.points.flat())}
      aria-pressed={marks.candidate ? marks.picked : undefined}
      aria-describedby={controls.tip?.key === placed.key ? 'card-tip' : undefined}
      onclick={(event) => controls.gestures.spent(event) || controls.activate(placed)}
      onfocus={(event) => focus(placed, event.currentTarget)}
      onblur={() => blur(placed)}
      {...controls.gestures.listeners(placed)}
      {@attach placedAt({ ...strip, x: strip.x - group.rect.x, y: strip.y - group.rect.y })}
    ></button>
  {/each}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    container-type: inline-size;
    border-radius: 0.9em;
    transition:
      box-shadow var(--quick),
      background-color 400ms;
  }
  .points,
  .permanents {
    background: #04202733;
  }
  /* An empty zone is only a faint mark on the water. */
  :is(.points, .permanents, .stage).empty {
    background: radial-gradient(closest-side, #04202738, transparent);
  }
  .tray {
    background: var(--water-deep);
    box-shadow: inset 0 0 0 1px #dfb66166;
  }
  .dropTarget {
    box-shadow:
      inset 0 0 0 2px var(--table-target),
      inset 0 0 2em #ffd57e40;
  }
  span {
    color: #9cc7c5;
    font-size: 0.66em;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }
  @container (width < 6.4em) {
    span {
      display: none;
    }
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: help;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  /* The card's picture wears the focus ring. */
  button:focus-visible {
    outline: none;
  }
  .candidate,
  [data-target] {
    cursor: pointer;
  }
</style>
