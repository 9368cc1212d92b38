<!--
  @component
  A whole table, filling the viewport. It shows a view and hands back one of the `legal` moves; it knows
  nothing of sockets, so a live game, a lesson and a replay all use it.
-->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '../i18n';
  import { absorbSecondTap } from '../ui/settle';
  import Text from '../ui/Text.svelte';
  import Announcer from './Announcer.svelte';
  import AutoDecline from './AutoDecline.svelte';
  import CardLayer from './CardLayer.svelte';
  import CardTip from './CardTip.svelte';
  import { Controls } from './controls.svelte';
  import { Decision } from './decision.svelte';
  import { focusNextStep, keyOf, shortcut } from './keyboard';
  import { layCards, type Layout } from './layout/cards';
  import { placedAt } from './layout/rect';
  import { BASE_FONT_PX, browserTextScale, measureScreen } from './layout/screen';
  import { arrangeZones } from './layout/zones';
  import { readMove, scrapInOrder } from './moves';
  import Piles from './Piles.svelte';
  import Plate from './Plate.svelte';
  import { promptFor } from './prompt';
  import PromptBar from './PromptBar.svelte';
  import type { TableProps } from './props';
  import Sidebar from './Sidebar.svelte';
  import type { Seat } from './types';
  import Zone from './Zone.svelte';

  let {
    title,
    view,
    rules,
    players,
    seat,
    near = seat ?? 0,
    toMove,
    legal = [],
    refusals = {},
    events = [],
    onmove,
    suggestion = null,
    remark,
    autoDecline = false,
    prompting = true,
    meta,
    notices,
    closeMenuOn,
    banner,
    panel,
    log,
    keys,
    clock,
    actions,
  }: TableProps = $props();

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let bannerBox = $state<DOMRectReadOnly>();
  let sidebar: Sidebar;
  let board: HTMLElement;
  let announcer: Announcer;
  let textScale = $state(browserTextScale());
  /** A menu or a sheet lies over the cards. */
  let covered = $state(false);
  let byKeyboard = false;
  let clicked = false;

  const decision = new Decision(
    () => ({ view, rules, seat, legal, refusals, ply: events.length }),
    (move) => {
      absorbSecondTap();
      return onmove?.(move);
    },
  );
  const controls = new Controls(decision, (): Layout => layout);

  const cardsOn = (side: Seat) => view.points[side].length + view.permanents[side].length;
  const seating = $derived({ players, seat, near });
  const screen = $derived(measureScreen(width, height, textScale));
  const suggested = $derived(suggestion ? readMove(suggestion) : null);
  const taking = $derived(view.phase === 'three' && (decision.open || suggested !== null));
  const spread = $derived(view.scrap.length > 0 && (controls.browsing || taking));
  const zones = $derived(
    arrangeZones(screen, {
      bannerHeight: Math.ceil(bannerBox?.height ?? 0),
      prompt: prompting,
      tray: spread ? view.scrap.length : 0,
      farExposed: !!view.hands[1 - near],
      hand: { near: view.hand_sizes[near], far: view.hand_sizes[1 - near] },
      field: { near: cardsOn(near), far: cardsOn(1 - near) },
    }),
  );
  const scrap = $derived(scrapInOrder(view.scrap, events));
  const layout = $derived(layCards(view, near, scrap, zones, screen));
  const asked = $derived(promptFor(decision, toMove, seating, events));
  const prompt = $derived(remark ? { ...asked, detail: remark } : asked);

  const placeOf = (key?: string) =>
    layout.groups.flatMap(({ cards }) => cards).find((card) => card.key === key);
  const anchor = $derived(placeOf(prompt.beside)?.rect);
  const explained = $derived(placeOf(controls.tip?.key));

  function onkeydown(event: KeyboardEvent): void {
    byKeyboard = true;
    const others = {
      '?': () => sidebar.showKeys(),
      X: () => (controls.browsing = !spread),
      I: () => announcer.summarise(),
    };
    const act = shortcut(event, { board, controls, options: prompt.options, others, clicked });
    if (/^(TAB|ARROW|\d)/.test(keyOf(event))) clicked = false;
    if (!act) return;
    event.preventDefault();
    act();
  }

  function onpointerdown({ target }: PointerEvent): void {
    byKeyboard = false;
    clicked = true;
    if ((target as Element).closest('button, a, aside, dialog, #card-tip')) return;
    controls.tip = null;
    decision.back();
  }

  // The shared controls, which are sized in rem, grow with the table. A menu can scroll, so it
  // takes the browser's text size in full.
  $effect(() => {
    const { style } = document.documentElement;
    style.fontSize = `${BASE_FONT_PX * Math.max(screen.scale, covered ? textScale : 1)}px`;
    return () => style.removeProperty('font-size');
  });

  // A keyboard's focus follows the decision, unless it has been taken elsewhere on purpose.
  $effect(() => {
    const underWay = decision.picked.length > 0 || (decision.open && view.phase !== 'turn');
    void [decision.question, decision.aim, decision.unconfirmed];
    untrack(() => (controls.tip = null));
    void tick().then(() => {
      const holder = document.activeElement;
      if (
        byKeyboard &&
        onmove &&
        board &&
        (holder === document.body || (underWay && holder?.closest('[data-zone]')))
      ) {
        focusNextStep(board, controls);
        // Nobody asked about this card, and its tip would cover the new question.
        controls.tip = null;
      }
    });
  });

  const menuKey = $derived(closeMenuOn);
  $effect(() => {
    void menuKey;
    untrack(() => sidebar.close());
  });

  $effect(() => {
    const words = controls.tip?.refusal ?? remark;
    if (words) untrack(() => announcer.say(words));
  });
</script>

<svelte:window {onkeydown} {onpointerdown} onfocus={() => (textScale = browserTextScale())} />

{#snippet plate(side: 'near' | 'far')}
  {const at = $derived(side === 'near' ? near : 1 - near)}
  <Plate
    player={players[at]}
    seat={at}
    {view}
    {rules}
    deciding={toMove === at}
    rect={zones.plate[side]}
    {screen}
    {clock}
  />
{/snippet}

{#snippet waiting()}
  <b><Text text={prompt.beside ? t('prompt.turn') : prompt.title} /></b>
  {@render clock?.(near)}
{/snippet}

{#snippet groups(ids: string[])}
  {#each layout.groups.filter(({ id }) => ids.includes(id)) as group (group.id)}
    <Zone {group} {controls} {seating} suggestion={suggested} />
  {/each}
{/snippet}

<main
  class={['on-water', screen.arrangement]}
  bind:this={board}
  bind:clientWidth={width}
  bind:clientHeight={height}
  data-ply={events.length}
  data-phase={view.phase}
  data-deciding={decision.open || undefined}
  data-aiming={decision.aim}
  style:font-size="{BASE_FONT_PX * screen.scale}px"
  style:--tap="{screen.tap}px"
>
  <h1 class="visually-hidden">{title}</h1>
  {@render plate('far')}
  {@render groups(['far-hand', 'far-points', 'far-permanents'])}
  <Piles {layout} {zones} {controls} {spread} suggestion={suggested} />
  {#if screen.arrangement !== 'portrait'}
    {const { far, near } = $derived(zones.field)}
    <div
      class="midline"
      {@attach placedAt({ ...near, y: (far.y + far.h + near.y) / 2, h: 1 })}
    ></div>
  {/if}
  {@render groups(['stage', 'near-points', 'near-permanents', 'tray'])}
  <div class="banner" data-banner {@attach placedAt(zones.banner)}>
    <div bind:contentRect={bannerBox}>
      {#if !covered}{@render notices?.()}{/if}{@render banner?.()}
    </div>
  </div>
  {#if prompting}
    <PromptBar
      {prompt}
      {screen}
      rect={zones.prompt}
      mine={decision.open}
      question={view.phase === 'turn' ? undefined : decision.question}
      sent={decision.sent ? readMove(decision.sent).verb : undefined}
      anchor={anchor && anchor.x + anchor.w / 2}
      suggested={suggested?.cards.every(
        (card) => decision.picked.includes(card) || view.phase === 'counter',
      )
        ? suggested.verb
        : undefined}
    >
      {#if autoDecline && decision.find('resolve')}
        {#key decision.question}<AutoDecline
            held={covered || decision.picked.length > 0}
            decline={() => decision.play('resolve')}
          />{/key}
      {/if}
      {#if !prompt.beside}{@render actions?.()}{/if}
    </PromptBar>
  {/if}
  {@render groups(['near-hand'])}
  {@render plate('near')}
  <CardLayer {layout} {events} {controls} suggestion={suggested} />
  {#if explained}{#key controls.tip}<CardTip
        placed={explained}
        {view}
        {rules}
        {screen}
        refusal={controls.tip?.refusal}
        onclose={() => (controls.tip = null)}
      />{/key}{/if}
  <Announcer bind:this={announcer} {events} {seating} {view} prompt={prompting ? prompt : null} />

  <Sidebar
    bind:this={sidebar}
    oncover={(now) => (covered = now)}
    waiting={decision.open ? waiting : undefined}
    {screen}
    {zones}
    {events}
    {seating}
    {rules}
    {meta}
    {notices}
    {panel}
    {log}
    {keys}
  />
</main>

<style>
  main {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--banner, 0px)) env(safe-area-inset-right)
      env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: clip;
    box-shadow: 0 0 0 100px var(--water-deep);
    background:
      url('../assets/scales.svg'),
      var(--table) var(--water);
    -webkit-user-select: none;
    user-select: none;
  }
  /* Where there is the height, the table steps down for the shell's queue search or found-game banner. */
  @media (height >= 600px) {
    :global(body:has(aside > .pill)) main {
      --banner: 50px;
    }
  }
  .midline {
    background: linear-gradient(90deg, transparent, var(--table-line) 20% 80%, transparent);
  }
  .banner {
    overflow: hidden auto;
    scrollbar-width: none;
  }
  .banner > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
</style>
