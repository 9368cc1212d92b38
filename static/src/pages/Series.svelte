<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { describeGame } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import type { Game } from '../lobby/types';
  import GameRow from '../profile/GameRow.svelte';
  import { resultText } from '../profile/games';
  import PlayAgain from '../series/PlayAgain.svelte';
  import Scoreboard from '../series/Scoreboard.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import { shown } from '../ui/format';
  import LoadError from '../ui/LoadError.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import Versus from '../ui/Versus.svelte';

  let { id }: { id: string } = $props();

  const POLL_MS = 4000;

  const resource = new Resource(() =>
    http.get('/api/series/{series_id}', { path: { series_id: id } }),
  ).keepFresh(
    () => session.me,
    POLL_MS,
    ({ series }) => series.over,
  );

  const nameAt = (game: Game, seat: number) => labelledName(shown(game.players[seat]));

  /** An open run of rematches has no end, so only a game in progress keeps it going. */
  const goesOn = (game: Game) => !game.outcome || (!game.series.over && inSeries(game));

  function headline(last: Game): string {
    const { winner, over, best_of, number } = last.series;
    if (winner != null) return t('result.series', { winner: nameAt(last, winner) });
    if (!last.outcome) return t('series.playing', { number });
    if (over) return t('series.lapsed');
    // A game that was called off is played again under the same number.
    const next = last.outcome.reason === 'aborted' ? number : number + 1;
    return goesOn(last)
      ? t('series.between', { number: next })
      : t(best_of ? 'games.draw' : 'series.run');
  }
</script>

{#if resource.value}
  {const { games, series } = $derived(resource.value)}
  {const last = $derived(games[games.length - 1])}
  {const seat = $derived(
    last.players.findIndex(({ player_id }) => player_id === session.me?.player_id),
  )}
  {const near = $derived(Math.max(seat, 0))}
  {const score = $derived((pair: number[]) =>
    t('game.score', { near: pair[near], far: pair[1 - near] }),
  )}
  {const players = $derived([last.players[near], last.players[1 - near]])}
  {const rivals = $derived(players.every(({ kind }) => kind === 'member' || kind === 'guest'))}
  <BannerPage
    title={t('game.title', { first: nameAt(last, near), second: nameAt(last, 1 - near) })}
  >
    {#snippet banner()}
      <div class="centred">
        <p class="eyebrow">{describeGame(last)}</p>
        <h1>{headline(last)}</h1>
        {#if series.forfeited && series.winner != null}
          <p class="soft">{t('result.why.forfeit', { loser: nameAt(last, 1 - series.winner) })}</p>
        {/if}
      </div>
      <Scoreboard
        {players}
        wins={[series.wins[near], series.wins[1 - near]]}
        winner={series.winner == null ? null : Number(series.winner !== near)}
        needed={inSeries(last) ? Math.ceil((series.best_of ?? 0) / 2) : 0}
      />
      <div class="centred">
        {#if rivals}
          <Versus
            players={[players[0], players[1]]}
            cue="{last.game_id} {last.status} {series.over}"
          />
        {/if}
        {#if goesOn(last)}
          <Button variant="primary" icon={seat < 0 ? 'eye' : 'cards'} href="/game/{last.game_id}">
            {t(seat < 0 ? 'lobby.watch' : 'lobby.resume')}
          </Button>
        {:else if seat >= 0 && rivals}
          <PlayAgain opponent={players[1]} {last} terms={last.rated} />
        {:else if seat >= 0 && players[1].kind === 'bot'}
          <Button icon="cards" href="/game/{last.game_id}">{t('series.table')}</Button>
        {/if}
      </div>
    {/snippet}

    <div class="games">
      <Panel title={t('games.title')}>
        <ol class="rows">
          {#each games as game (game.game_id)}
            {const winner = $derived(game.outcome?.winner)}
            <GameRow
              {game}
              mark={game.series.number}
              tone={seat < 0 || winner == null ? undefined : winner === seat ? 'win' : 'loss'}
            >
              <b>{resultText(game)}</b>
              {#snippet figure()}{#if game.outcome}{score(game.series.wins)}{/if}{/snippet}
            </GameRow>
          {/each}
        </ol>
      </Panel>
    </div>
  </BannerPage>
{:else}
  <LoadError {resource} title={t('series.missing')} lead={t('series.missing.text')}>
    <Button variant="primary" href="/">{t('common.toLobby')}</Button>
  </LoadError>
{/if}

<style>
  .games {
    width: 100%;
    max-width: 42rem;
    margin-inline: auto;
  }
</style>
