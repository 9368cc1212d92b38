<script lang="ts">
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import { describeTable, lengthName, rulesName } from './choices';
  import { gameWithComputer, opponentIn } from './games';
  import LobbyPanel from './LobbyPanel.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { OwnGame } from './types';

  let { me }: { me: Me } = $props();

  const computer = $derived(gameWithComputer());
  const sent = $derived(
    me.challenges.filter(({ kind, host }) => kind !== 'table' && host.username === me.username),
  );

  function score({ game: { series }, seat }: OwnGame): string {
    const [mine, theirs] = [series.wins[seat], series.wins[1 - seat]];
    const standing = mine > theirs ? 'ahead' : mine < theirs ? 'behind' : 'level';
    return `${lengthName(series.best_of ?? 1)} · ${t(`lobby.series.${standing}`, { mine, theirs })}`;
  }
</script>

{#if computer || me.series.length || sent.length}
  <LobbyPanel title={t('lobby.unfinished')}>
    <ul class="rows">
      {#each me.series as own (own.game.game_id)}
        <PlayerRow
          player={opponentIn(own)}
          detail={score(own)}
          primary
          action={t('lobby.resume')}
          href="/game/{own.game.game_id}"
        >
          {#if own.opponent_ready}<Badge tone="good">{t('lobby.series.ready')}</Badge>{/if}
        </PlayerRow>
      {/each}
      {#if computer}
        <PlayerRow
          player={opponentIn(computer)}
          detail={rulesName(computer.game.rules)}
          action={t('lobby.resume')}
          href="/game/{computer.game.game_id}"
        />
      {/if}
      {#each sent as challenge (challenge.challenge_id)}
        <PlayerRow
          player={challenge.host}
          detail={describeTable(challenge)}
          action={t('lobby.view')}
          href="/join/{challenge.challenge_id}"
        >
          <span class="soft small">
            {challenge.opponent
              ? t('lobby.challenged', { name: challenge.opponent })
              : t('lobby.invited')}
          </span>
        </PlayerRow>
      {/each}
    </ul>
  </LobbyPanel>
{/if}
