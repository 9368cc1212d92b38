<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rankOf } from '../cards/names';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { hasNickname } from '../ui/nicknames';
  import Text from '../ui/Text.svelte';
  import { placedAt, type Rect } from './layout/rect';
  import type { Screen } from './layout/screen';
  import { bareNameOf, nameOf } from './players';
  import type { Rules, Seat, TablePlayer, View } from './types';

  /** A player's name, score against their goal, hand count and clock. */
  interface Props {
    player: TablePlayer;
    seat: Seat;
    view: View;
    rules: Rules;
    deciding: boolean;
    rect: Rect;
    screen: Screen;
    clock?: Snippet<[Seat]>;
  }

  let { player, seat, view, rules, deciding, rect, screen, clock }: Props = $props();

  const HAND_LIMIT = 8;

  const AVATAR_SIZE = { portrait: 32, landscape: 18, desktop: 28 };
  /** Below this width, an upright phone's plate keeps its room for the name. */
  const NARROW = 280;

  const narrow = $derived(screen.arrangement === 'portrait' && rect.w < NARROW * screen.scale);
  const name = $derived(bareNameOf(player));
  const score = $derived(view.scores[seat]);
  const goal = $derived(view.goals[seat]);
  const held = $derived(view.hand_sizes[seat]);
  const full = $derived(rules !== 'classic' && held >= HAND_LIMIT);
  const exposed = $derived(view.permanents[1 - seat].some((card) => rankOf(card) === '8'));
</script>

<div
  class={['plate', screen.arrangement, { deciding, narrow }]}
  role="group"
  aria-label={nameOf(player)}
  data-plate={seat}
  {@attach placedAt(rect)}
>
  <div class="avatar">
    <Avatar
      player={{ ...player, username: name }}
      size={AVATAR_SIZE[screen.arrangement] * screen.scale}
    />
  </div>
  <p class="who">
    <b translate="no">{name}</b>
    {#if player.kind === 'bot' || player.bot}<span class="tag">{t('plate.bot')}</span>
    {:else if hasNickname(player)}<span class="tag">{t('player.guest')}</span>
    {:else if player.rating}<span class="rating soft data" translate="no">
        {player.rating}{player.provisional ? '?' : ''}
      </span>{/if}
  </p>
  <p class="score">
    <span aria-hidden="true" translate="no">
      {#key score}<b>{score}</b>{/key}<span class="soft">/{goal}</span>
    </span>
    <span class="visually-hidden"><Text text={t('plate.score', { score, goal })} /></span>
  </p>
  <p class="facts soft data">
    <span class={{ close: goal - score <= 10 }}>
      <Text text={score < goal ? t('plate.needs', { count: goal - score }) : t('plate.reached')} />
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
      translate="no"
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
      'avatar who who' auto
      'score score clock' 1fr
      'track track track' auto
      'facts facts facts' auto / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.55em 0.75em;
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
  .avatar {
    display: grid;
    grid-area: avatar;
    margin-right: 0.45em;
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
  .who .tag {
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
      'avatar who score clock' 1fr
      'avatar facts score clock' 1fr / auto minmax(0, 1fr) auto auto;
    padding: 0.25em 0.35em 0.4em 0.4em;
    font-size: 0.9em;
  }
  .portrait .score {
    margin-inline: 0.4em;
  }
  .portrait .facts {
    justify-content: start;
    gap: 0.55em;
  }
  .narrow {
    padding-left: 0.7em;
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
  .landscape .rating,
  .narrow :is(.avatar, .rating) {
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
