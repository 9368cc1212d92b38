<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rankOf } from '../cards/names';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import { placedAt, type Rect } from './layout/rect';
  import type { Arrangement } from './layout/zones';
  import { nameOf } from './players';
  import type { Rules, Seat, TablePlayer, View } from './types';

  /** A player's name, score against their goal, hand count and clock. */
  interface Props {
    player: TablePlayer;
    seat: Seat;
    view: View;
    rules: Rules;
    deciding: boolean;
    rect: Rect;
    arrangement: Arrangement;
    clock?: Snippet<[Seat]>;
  }

  let { player, seat, view, rules, deciding, rect, arrangement, clock }: Props = $props();

  const HAND_LIMIT = 8;

  const name = $derived(nameOf(player));
  const score = $derived(view.scores[seat]);
  const goal = $derived(view.goals[seat]);
  const held = $derived(view.hand_sizes[seat]);
  const full = $derived(rules !== 'classic' && held >= HAND_LIMIT);
  const exposed = $derived(view.permanents[1 - seat].some((card) => rankOf(card) === '8'));
</script>

<div
  class={['plate', arrangement, { deciding }]}
  role="group"
  aria-label={name}
  data-plate={seat}
  {@attach placedAt(rect)}
>
  <p class="who">
    <b>{name}</b>
    {#if player.kind === 'bot'}<span class="bot">{t('plate.bot')}</span>
    {:else if player.rating}<span class="soft">
        {player.rating}{player.provisional ? '?' : ''}
      </span>{/if}
  </p>
  <p class="score">
    <span aria-hidden="true">
      {#key score}<b>{score}</b>{/key}<span class="soft">/{goal}</span>
    </span>
    <span class="visually-hidden">{t('plate.score', { score, goal })}</span>
  </p>
  <p class="facts soft">
    <span class={{ close: goal - score <= 10 }}>
      {score < goal ? t('plate.needs', { count: goal - score }) : t('plate.reached')}
    </span>
    {#if exposed}<span
        class="exposed"
        role="img"
        aria-label={t('plate.exposed')}
        title={t('plate.exposed')}
      >
        <Icon name="eye" size="1.15em" />
      </span>{/if}
    <span
      class={{ full }}
      role="img"
      aria-label={t(full ? 'plate.full' : 'plate.held', { count: held })}
    >
      <Icon name="cards" size="1.1em" />
      {full ? `${held}/${HAND_LIMIT}` : held}
    </span>
  </p>
  <div class="clock">{@render clock?.(seat)}</div>
  <div class="track">
    <div style:width="{goal ? Math.min(100, (100 * score) / goal) : 100}%"></div>
  </div>
</div>

<style>
  .plate {
    display: grid;
    grid-template:
      'who who' auto
      'score clock' 1fr
      'track track' auto
      'facts facts' auto / 1fr auto;
    align-items: center;
    padding: 0.65em 0.9em 0.55em;
    border-radius: 0.9em;
    background: #061f26c7;
    box-shadow: inset 0 0 0 1px var(--table-line);
    line-height: 1.2;
    white-space: nowrap;
    transition: box-shadow 250ms;
  }
  .deciding {
    box-shadow:
      inset 0 0 0 2px var(--accent),
      0 0 1.2em #ff846540;
    outline: 2px solid transparent;
  }
  .who {
    display: flex;
    grid-area: who;
    align-items: baseline;
    gap: 0.45em;
    min-width: 0;
  }
  .who b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .who span {
    font-size: 0.82em;
  }
  .who .bot {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--brass-wash);
    color: var(--brass-text);
    font-size: 0.72em;
  }
  .score {
    grid-area: score;
    line-height: 1;
  }
  .score b {
    display: inline-block;
    margin-right: 0.05em;
    font-size: 2.3em;
    animation: tally 500ms var(--ease);
  }
  .facts {
    display: flex;
    grid-area: facts;
    justify-content: space-between;
    gap: 0.8em;
    min-width: 0;
    font-size: 0.82em;
  }
  .facts > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .plate:not(.portrait) .exposed {
    margin: 0 -0.4em 0 auto;
  }
  .close,
  .exposed,
  .full {
    color: var(--brass-text);
  }
  .clock {
    grid-area: clock;
  }
  .track {
    grid-area: track;
    height: 0.3em;
    margin-bottom: 0.4em;
    overflow: hidden;
    border-radius: 1em;
    background: #8fe0d624;
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(90deg, #b98d3c, var(--table-target));
    transition: width 500ms var(--ease);
  }
  .portrait {
    grid-template:
      'who score clock' 1fr
      'facts score clock' 1fr / minmax(0, 1fr) auto auto;
    column-gap: 0.6em;
    padding: 0.25em 0.35em 0.4em 0.8em;
    font-size: 0.9em;
  }
  .portrait .facts {
    justify-content: start;
  }
  .portrait .track {
    position: absolute;
    inset: auto 0.9em 2px;
    grid-area: auto;
    height: 2px;
    margin: 0;
  }
  :is(.portrait, .landscape) .score b {
    font-size: 1.8em;
  }
  .landscape {
    padding: 0.45em 0.55em;
    font-size: 0.82em;
  }
  .landscape .who .soft {
    display: none;
  }
  .landscape .facts {
    font-size: 0.9em;
  }
  @keyframes tally {
    from {
      color: var(--table-target);
      scale: 1.35;
    }
  }
</style>
