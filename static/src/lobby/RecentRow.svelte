<script lang="ts">
  import { requestOrThrow } from '../api/socket.svelte';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import { describeTable } from './choices';
  import { gameWithPerson, opponentIn } from './games';
  import { invite } from './play.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { OwnGame } from './types';

  /** My latest game against somebody, one click from another. */
  let { own }: { own: OwnGame } = $props();

  const player = $derived(opponentIn(own));
  const winner = $derived(own.game.outcome?.winner ?? null);
  const result = $derived(
    t(winner === null ? 'lobby.drew' : winner === own.seat ? 'lobby.won' : 'lobby.lost'),
  );
  const inSeries = $derived(
    session.me?.series.some(({ game }) => game.series_id === own.game.series_id),
  );

  // An opponent who has left the table would never see an offer made there; a challenge finds them.
  async function rematch(): Promise<void> {
    const { game_id, rules, clock, series } = own.game;
    if (!own.opponent_ready) {
      return invite({ rules, clock, best_of: series.best_of ?? 1, opponent: player.username });
    }
    await requestOrThrow('game:rematch', { game_id });
    await refresh();
    navigate(`/game/${gameWithPerson()?.game.game_id ?? game_id}`);
  }
</script>

<PlayerRow
  {player}
  detail="{result} · {describeTable(own.game)}"
  primary={own.opponent_ready}
  action={t(inSeries ? 'lobby.resume' : 'lobby.rematch')}
  {...inSeries ? { href: `/game/${own.game.game_id}` } : { run: rematch }}
>
  {#if own.opponent_ready}<Badge tone="good">
      {t(inSeries ? 'lobby.series.ready' : 'lobby.recent.offered')}
    </Badge>{/if}
</PlayerRow>
