<script lang="ts">
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import { describeOffer, joinParts } from './choices';
  import { opponentIn, resultText } from './games';
  import { acceptRematch, challengeAgain } from './play.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { OwnGame } from './types';

  /** My latest game against somebody, one click from another. */
  let { own }: { own: OwnGame } = $props();

  const { game, opponent_ready: offered } = $derived(own);
  const inSeries = $derived(
    session.me?.series.some((open) => open.game.series_id === game.series_id),
  );
  // The table counts down how long the rematch of a rated game stays rated.
  const mayBeRated = $derived(game.rated && (offered || inSeries));
  const rematch = () => (offered ? acceptRematch(game.game_id) : challengeAgain(own));
</script>

<PlayerRow
  player={opponentIn(own)}
  detail={joinParts(
    resultText(own),
    !mayBeRated && describeOffer(game),
    mayBeRated && !inSeries && t('lobby.recent.rated'),
  )}
  primary={offered}
  action={t(inSeries ? 'lobby.resume' : 'lobby.rematch')}
  {...inSeries || mayBeRated ? { href: `/game/${game.game_id}` } : { run: rematch }}
>
  {#if offered}<Badge tone="good">
      {t(inSeries ? 'lobby.series.ready' : 'lobby.recent.offered')}
    </Badge>{/if}
</PlayerRow>
