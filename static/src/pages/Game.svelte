<script lang="ts">
  import { untrack } from 'svelte';
  import { errorText } from '../api/errors';
  import { connection } from '../api/socket.svelte';
  import { LiveGame } from '../game/live.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import { goOnToNextGame } from '../game/nextGame.svelte';
  import { rememberSeats } from '../game/seats.svelte';
  import TakeSeat from '../game/TakeSeat.svelte';
  import Waiting from '../game/Waiting.svelte';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Spinner from '../ui/Spinner.svelte';

  let { id }: { id: string } = $props();

  const live = new LiveGame(untrack(() => id));
  const game = $derived(live.snapshot);

  const inTournament = $derived(game?.series.most_games != null);
  const slow = $derived(!!game?.correspondence);
  let Table = $derived<typeof LiveTable | null>(slow ? null : LiveTable);

  // Should its files be out of reach, the plain table can still play the game.
  $effect(() => {
    if (!slow) return;
    import('../correspondence/CorrespondenceTable.svelte').then(
      (module) => (Table = module.default),
      () => (Table = LiveTable),
    );
  });
  $effect(() => untrack(() => live.follow()));
  rememberSeats(() => game);
  goOnToNextGame(() => game);
</script>

{#snippet resultLine()}
  {#if game?.rated && game.seat !== null}
    {#await import('../seasons/WeekLine.svelte') then { default: WeekLine }}
      <WeekLine gameId={id} />
    {:catch}
      <!-- The result is whole without it. -->
    {/await}
  {:else if game?.rated_reason === 'bot' && game.seat !== null}
    {#await import('../game/NextLevel.svelte') then { default: NextLevel }}
      <NextLevel {game} />
    {:catch}
      <!-- The result is whole without it. -->
    {/await}
  {/if}
{/snippet}

{#snippet ofTournament(part: 'occasion' | 'wayBack')}
  {#await import('../tournaments/AtTable.svelte') then { default: AtTable }}
    <AtTable gameId={id} {part} />
  {:catch}
    <!-- The game goes on without it. -->
  {/await}
{/snippet}
{#snippet occasion()}{@render ofTournament('occasion')}{/snippet}
{#snippet wayBack()}{@render ofTournament('wayBack')}{/snippet}

{#if game && game.status !== 'waiting' && Table}
  <Table
    {live}
    {game}
    {resultLine}
    occasion={inTournament ? occasion : undefined}
    nextStep={inTournament && !game.rematch ? wayBack : undefined}
  />
{:else}
  <main>
    {#if game?.status === 'waiting'}
      <Waiting {live} {game} occasion={inTournament ? occasion : undefined} />
    {:else if live.error}
      <CardPage title={t('game.missing')} lead={errorText(live.error)}>
        {#if live.error.code === 'not_found'}
          <Button variant="primary" href="/">{t('common.toLobby')}</Button>
        {:else}
          <Button variant="primary" onclick={() => live.join()}>{t('common.retry')}</Button>
          <Button href="/">{t('common.toLobby')}</Button>
        {/if}
      </CardPage>
    {:else if live.unattended}
      <TakeSeat {live} />
    {:else}
      <div class="on-water">
        <h1 class="visually-hidden">{t('game.loading')}</h1>
        <Spinner label={t(connection.lost ? 'notice.offline' : 'game.loading')} />
      </div>
    {/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    min-height: 100dvh;
  }
  div {
    display: grid;
    background: var(--table);
  }
</style>
