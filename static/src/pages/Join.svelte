<script lang="ts">
  import { ApiError, errorText, http } from '../api/http';
  import { t } from '../i18n';
  import { gameWithPerson, namesIn, opponentIn } from '../lobby/games';
  import Invitation from '../lobby/Invitation.svelte';
  import type { Challenge } from '../lobby/types';
  import { session } from '../session.svelte';
  import Backdrop from '../ui/Backdrop.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Spinner from '../ui/Spinner.svelte';

  let { id }: { id: string } = $props();

  const POLL_MS = 3000;

  let challenge = $state.raw<Challenge | null>(null);
  let error = $state.raw<unknown>(null);
  let asked = 0;

  /** My latest game in the series that the invitation began. */
  const own = $derived(
    [gameWithPerson(), ...(session.me?.series ?? [])].find(
      (each) => each && each.game.series_id === challenge?.series_id,
    ),
  );

  async function load(): Promise<void> {
    const turn = ++asked;
    try {
      const answer = await http.get('/api/challenges/{challenge_id}', {
        path: { challenge_id: id },
      });
      if (turn === asked) challenge = answer;
    } catch (failure) {
      error = failure;
    }
  }

  // The server tells the host and the challenged of every change to it.
  $effect(() => {
    void session.me;
    void load();
  });

  // Somebody who only has the link is told nothing.
  $effect(() => {
    if (challenge?.status !== 'open' || challenge.opponent) return;
    const timer = setInterval(() => document.hidden || load(), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

{#snippet toLobby(variant: 'primary' | 'secondary')}
  <Button {variant} href="/">{t('join.another')}</Button>
{/snippet}

{#if session.ready && challenge}
  {const { status, game_id, series_id, best_of } = $derived(challenge)}
  {#if status === 'open'}
    <Invitation {challenge} reload={load} />
  {:else if session.me?.correspondence.some((each) => each.game_id === game_id)}
    <CardPage title={t('join.days.begun')} lead={t('join.days.begun.text')}>
      <Button variant="primary" size="large" href="/game/{game_id}">{t('join.days.open')}</Button>
    </CardPage>
  {:else if own}
    {const waiting = $derived(own.game.status === 'waiting')}
    <CardPage
      title={t(waiting ? 'banner.found' : 'banner.playing', {
        name: labelledName(opponentIn(own)),
      })}
      lead={t('join.ready.text')}
    >
      <Button variant="primary" size="large" href="/game/{own.game.game_id}">
        {t(waiting ? 'banner.sit' : 'banner.return')}
      </Button>
    </CardPage>
  {:else}
    <CardPage title={t(`join.${status}`)} lead={t(`join.${status}.text`, namesIn(challenge))}>
      {#if game_id}
        <Button variant="primary" href={best_of > 1 ? `/series/${series_id}` : `/game/${game_id}`}>
          {t(best_of > 1 ? 'game.seriesPage' : 'join.watch')}
        </Button>
      {/if}
      {@render toLobby(game_id ? 'secondary' : 'primary')}
    </CardPage>
  {/if}
{:else if error instanceof ApiError && [404, 422].includes(error.status)}
  <CardPage title={t('join.missing')} lead={t('join.missing.text')}>
    {@render toLobby('primary')}
  </CardPage>
{:else if error}
  <CardPage title={t('common.failed')} lead={errorText(error)}>
    <Button variant="primary" onclick={load}>{t('common.retry')}</Button>
  </CardPage>
{:else}
  <Backdrop fill><Spinner /></Backdrop>
{/if}
