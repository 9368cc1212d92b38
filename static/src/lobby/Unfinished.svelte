<script lang="ts">
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import { describeOffer, joinParts, rulesName } from './choices';
  import { gameWithComputer, opponentIn, sentText } from './games';
  import LobbyPanel from './LobbyPanel.svelte';
  import PlayerRow from './PlayerRow.svelte';

  /** What somebody who has yet to finish a game has begun. */
  let { me }: { me: Me } = $props();

  const computer = $derived(gameWithComputer());
  const sent = $derived(
    me.challenges.filter(({ kind, host }) => kind !== 'table' && host.username === me.username),
  );
</script>

{#if computer || sent.length}
  <LobbyPanel title={t('lobby.unfinished')}>
    <ul class="rows">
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
          detail={joinParts(sentText(challenge), describeOffer(challenge))}
          action={t('lobby.view')}
          href="/join/{challenge.challenge_id}"
        />
      {/each}
    </ul>
  </LobbyPanel>
{/if}
