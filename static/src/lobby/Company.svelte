<script lang="ts">
  import { http } from '../api/http';
  import { demand } from '../api/socket.svelte';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import type { Me } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import Board from './Board.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { describeTable } from './choices';
  import { feed } from './feed.svelte';
  import { opponentIn } from './games';
  import { invite } from './play.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { Circle, OwnGame } from './types';

  /** Friends who are here, and recent opponents. */
  let { me }: { me: Me } = $props();

  const FETCH_GAP_MS = 2000;
  const RECENT_SHOWN = 4;

  let circle = $state.raw<Circle | null>(null);
  let error = $state.raw<unknown>(null);
  let challenged = $state<string>();
  let fetchedAt = -Infinity;

  const here = $derived(circle?.friends.filter(({ online }) => online) ?? []);
  const recent = $derived(
    (circle?.recent ?? [])
      .filter(({ game }) => !me.series.some((open) => open.game.series_id === game.series_id))
      .slice(0, RECENT_SHOWN),
  );

  async function load(): Promise<void> {
    fetchedAt = performance.now();
    try {
      circle = await http.get<Circle>('/api/friends');
      error = null;
    } catch (failure) {
      error = failure;
    }
  }

  // A friend who comes, goes or sits down changes the lobby too, so that is the cue to look again.
  $effect(() => {
    void [feed.lobby, me];
    const timer = setTimeout(load, Math.max(0, fetchedAt + FETCH_GAP_MS - performance.now()));
    return () => clearTimeout(timer);
  });

  // An opponent who has left the table would never see an offer made there; a challenge finds them.
  async function rematch(own: OwnGame): Promise<void> {
    const { game_id, rules, clock, series } = own.game;
    const opponent = opponentIn(own).username;
    if (!own.opponent_ready)
      return invite({ rules, clock, best_of: series.best_of ?? 1, opponent });
    await demand('game:rematch', { game_id });
    navigate(`/game/${game_id}`);
  }

  function result({ game, seat }: OwnGame): string {
    const winner = game.outcome?.winner ?? null;
    return t(winner === null ? 'lobby.drew' : winner === seat ? 'lobby.won' : 'lobby.lost');
  }
</script>

{#if !me.guest && (circle || error)}
  <Board title={t('lobby.friends')}>
    {#snippet action()}<Button size="small" icon="userPlus" href="/friends">
        {t('lobby.friends.find')}
      </Button>{/snippet}
    {#if !circle}
      <ErrorState {error} retry={load} />
    {:else if here.length}
      <ul class="rows">
        {#each here as { player, game_id } (player.username)}
          {#if game_id}
            <PlayerRow
              {player}
              online
              detail={t('lobby.friends.playing')}
              action={t('lobby.watch')}
              href="/game/{game_id}"
            />
          {:else}
            <PlayerRow
              {player}
              online
              detail={t('lobby.friends.free')}
              action={t('lobby.challenge')}
              run={() => (challenged = player.username)}
            />
          {/if}
        {/each}
      </ul>
    {:else}
      <EmptyState
        icon="users"
        title={t('lobby.friends.empty')}
        text={t('lobby.friends.empty.text')}
      />
    {/if}
  </Board>
{/if}

{#if recent.length}
  <Board title={t('lobby.recent')}>
    <ul class="rows">
      {#each recent as own (own.game.game_id)}
        <PlayerRow
          player={opponentIn(own)}
          detail="{result(own)} · {describeTable(own.game)}"
          primary={own.opponent_ready}
          action={t('lobby.rematch')}
          run={() => rematch(own)}
        >
          {#if own.opponent_ready}<Badge tone="good">{t('lobby.recent.offered')}</Badge>{/if}
        </PlayerRow>
      {/each}
    </ul>
  </Board>
{/if}

{#if challenged}<ChallengeDialog
    opponent={challenged}
    onclose={() => (challenged = undefined)}
  />{/if}
