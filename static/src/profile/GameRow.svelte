<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../api/types';
  import { t } from '../i18n';
  import type { Game } from '../lobby/types';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import RelativeTime from '../ui/RelativeTime.svelte';
  import { endingText, gameUrl } from './games';

  interface Props {
    game: Game;
    /** A word or a number on the tile that leads the row. */
    mark: string | number;
    /** Shown in place of the tile. */
    winner?: Player;
    tone?: 'win' | 'loss' | 'draw';
    /** What the game was played under. */
    terms?: string;
    /** Stands over the date. */
    figure?: Snippet;
    children: Snippet;
  }

  /** The whole row leads to the game, but for the links within it. */
  let { game, mark, winner, tone, terms, figure, children }: Props = $props();

  const id = $props.id();
</script>

<li>
  {#if winner}
    <span class="winner" id="{id}-mark"><Avatar player={winner} size={44} /></span>
  {:else}
    <span class={['mark data', tone, typeof mark]} id="{id}-mark">{mark}</span>
  {/if}
  <div class="body" {id}>
    <p class="who">{@render children()}</p>
    <p class="figure data">{@render figure?.()}</p>
    <p class="detail soft data">
      {#if terms}<span class="terms">{terms}</span>{/if} <span>{endingText(game)}</span>
    </p>
    <RelativeTime at={game.finished_at ?? game.created_at} />
  </div>
  <a
    class="open"
    href={gameUrl(game)}
    aria-label={t(game.outcome ? 'games.replay' : 'lobby.watch')}
    aria-describedby="{id}-mark {id}"
  >
    <Icon name={game.outcome ? 'right' : 'eye'} />
  </a>
</li>

<style>
  li {
    position: relative;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.75rem;
    height: 2.75rem;
    border-radius: var(--radius-sm);
    background: var(--surface-sunk);
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: var(--bold);
  }
  /* The word for a loss takes two lines, so that the names stay aligned and whole. */
  .mark.string:lang(de) {
    width: 3.6rem;
    line-height: 1.15;
    text-align: center;
  }
  .winner {
    display: flex;
  }
  .number {
    font-size: var(--text-lg);
  }
  .win {
    background: var(--good-wash);
    color: var(--good);
  }
  .loss {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: last baseline;
    column-gap: var(--space-2);
    min-width: 0;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6em;
    overflow-wrap: anywhere;
  }
  .who :global(a) {
    position: relative;
    z-index: 1;
  }
  .figure {
    font-weight: var(--bold);
    text-align: end;
  }
  .detail {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  .body > :global(time) {
    font-family: var(--font-data);
  }
  .open {
    display: grid;
    place-items: center end;
    width: 1.5rem;
    height: var(--tap);
    outline: none;
  }
  .open::after {
    content: '';
    position: absolute;
    inset: 2px -0.5rem;
    border-radius: var(--radius);
  }
  .open:hover::after {
    background: var(--surface-hover);
  }
  .open:focus-visible::after {
    outline: 3px solid var(--focus);
  }
  @media (width < 36rem) {
    .detail {
      display: contents;
    }
    .terms {
      grid-column: 1 / -1;
    }
    .open {
      margin-left: calc(-1 * var(--space-3));
    }
  }
</style>
