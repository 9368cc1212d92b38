<script lang="ts">
  import { http } from '../api/http';
  import { RULESETS } from '../cards/explain';
  import { locale, t } from '../i18n';
  import { describeGame, lengthName, optionsOf, rulesName } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import type { Game } from '../lobby/types';
  import { navigate, route } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { shown } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { urlWith, queryChoice, queryPage } from '../ui/urls';
  import GameRow from './GameRow.svelte';
  import { resultText } from './games';

  import Loaded from '../ui/Loaded.svelte';
  import Pager from '../ui/Pager.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';

  interface Props {
    username: string;
    /** The list is fetched again when this changes. */
    played: number;
    /** Keeps to the games against this player, and names the winner of each. */
    rival?: string;
  }

  /** A player's finished games. The filters and the page are kept in the address. */
  let { username, played, rival }: Props = $props();

  const FILTERS = [
    {
      name: 'category',
      options: optionsOf(['rated', 'casual', 'computer'] as const, (kind) => t(`games.${kind}`)),
    },
    { name: 'rules', options: optionsOf(RULESETS, rulesName) },
    {
      name: 'result',
      options: optionsOf(['win', 'loss', 'draw'] as const, (result) => t(`games.${result}`)),
    },
  ] as const;

  const chosen = $derived(
    Object.fromEntries(
      FILTERS.map(({ name, options }) => [
        name,
        queryChoice(
          name,
          options.map(({ value }) => value),
        ),
      ]),
    ),
  );
  const opponent = $derived(rival ?? route.query.get('opponent'));
  // These two change only when their values do, unlike the profile that they are read from.
  const owner = $derived(username);
  const count = $derived(played);
  const list = new Resource(() => {
    void count;
    return http.get('/api/users/{username}/games', {
      path: { username: owner },
      query: { ...chosen, opponent, page: queryPage() },
    });
  });

  const seatIn = (game: Game) =>
    game.players.findIndex((each) => each.username === username && each.kind !== 'bot');

  function resultOf({ outcome }: Game, seat: number) {
    return outcome?.winner == null ? 'draw' : outcome.winner === seat ? 'win' : 'loss';
  }
</script>

<Panel title={t('games.title')}>
  {#snippet aside()}
    <div class="filters small data">
      {#each FILTERS as { name, options } (name)}
        <span>
          <select
            aria-label={t(`games.filter.${name}`)}
            class={{ set: chosen[name] }}
            value={chosen[name] ?? ''}
            onchange={({ currentTarget }) => navigate(urlWith({ [name]: currentTarget.value }))}
          >
            <option value="">{t(`games.filter.${name}`)}</option>
            {#each options.filter(({ value }) => !rival || value !== 'computer') as { value, label } (value)}<option
                {value}
              >
                {label}
              </option>{/each}
          </select><Icon name="down" size="1em" />
        </span>
      {/each}
    </div>
  {/snippet}
  {#if opponent && !rival}
    <p>
      <Button size="small" icon="close" href={urlWith({ opponent: '' })}>
        {t('games.against', { name: opponent })}
      </Button>
    </p>
  {/if}
  <Loaded resource={list}>
    {#snippet children({ games, page, has_more })}
      {#if games.length}
        <ul class="rows">
          {#each games as game (game.game_id)}
            {const seat = $derived(Math.max(seatIn(game), 0))}
            {const result = $derived(resultOf(game, seat))}
            {const change = $derived(game.rating_changes?.[seat])}
            <GameRow
              {game}
              mark={t(`games.${result}`)}
              tone={result}
              winner={rival && result !== 'draw'
                ? game.players[game.outcome?.winner ?? 0]
                : undefined}
              terms={describeGame({ ...game, series: { ...game.series, best_of: 1 } })}
            >
              {#if rival}<b>{resultText(game)}</b>{:else}<PlayerName
                  player={shown(game.players[1 - seat])}
                />{/if}
              {#if inSeries(game)}
                <a class="small" href="/series/{game.series_id}">
                  {lengthName(game.series.best_of ?? 1)}
                </a>
              {/if}
              {#snippet figure()}
                {#if change}
                  {const gain = $derived(Math.round(change.after) - Math.round(change.before))}
                  <span class={{ up: gain > 0, down: gain < 0 }}>
                    {gain.toLocaleString(locale(), { signDisplay: 'exceptZero' }).replace('-', '−')}
                  </span>
                {/if}
              {/snippet}
            </GameRow>
          {/each}
        </ul>
        <Pager {page} more={has_more} />
      {:else}
        <EmptyState icon="search" title={t('games.none')}>
          <Button href={route.path}>{t('games.all')}</Button>
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
</Panel>

<style>
  .filters {
    display: grid;
    flex: 0 1 24rem;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .filters span {
    position: relative;
    display: flex;
    align-items: center;
  }
  .filters :global(svg) {
    position: absolute;
    right: 0.35rem;
    pointer-events: none;
  }
  select {
    width: 100%;
    padding-inline: clamp(0.4rem, 1.8vw, 0.75rem) 1.2rem;
    font-size: clamp(var(--text-xs), 3.6vw, var(--text-sm));
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  .set {
    background: var(--brass-wash);
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
