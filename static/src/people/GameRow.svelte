<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import type { Game } from '../lobby/types';
  import Button from '../ui/Button.svelte';
  import { gameUrl } from './games';
  import When from './When.svelte';

  interface Props {
    game: Game;
    /** A word or a number on the small card that leads the row. */
    mark: string;
    tone?: 'win' | 'loss' | 'draw';
    detail: string;
    /** Stands over the date. */
    figure?: Snippet;
    children: Snippet;
  }

  let { game, mark, tone, detail, figure, children }: Props = $props();

  const id = $props.id();
</script>

<li>
  <span class={['mark', tone]} id="{id}-mark">{mark}</span>
  <div class="body" {id}>
    <p class="who">{@render children()}</p>
    <p class="figure">{@render figure?.()}</p>
    <p class="detail soft">{detail}</p>
    <When at={game.finished_at ?? game.created_at} />
  </div>
  <Button
    variant="ghost"
    icon={game.outcome ? 'play' : 'eye'}
    label={t(game.outcome ? 'games.replay' : 'lobby.watch')}
    aria-describedby="{id}-mark {id}"
    href={gameUrl(game)}
  />
</li>

<style>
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
    align-items: baseline;
    column-gap: var(--space-3);
    min-width: 0;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5em;
  }
  .figure {
    font-weight: var(--bold);
    text-align: end;
  }
  .detail {
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  li > :global(.button) {
    margin-inline: -0.25rem -0.6rem;
    color: var(--link);
  }
  @media (width < 36rem) {
    .detail,
    .body > :global(time) {
      grid-column: 1 / -1;
    }
  }
</style>
