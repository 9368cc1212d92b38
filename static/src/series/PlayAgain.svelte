<script lang="ts">
  import type { Player } from '../api/types';
  import { t } from '../i18n';
  import { describeOffer } from '../lobby/choices';
  import { gameWithPerson, opponentIn } from '../lobby/games';
  import { acceptRematch, challengeAgain } from '../lobby/play.svelte';
  import type { Game, OwnGame } from '../lobby/types';
  import { session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';

  interface Props {
    opponent: Player;
    last: Game;
    /** Whether to spell the terms out. */
    terms?: boolean;
  }

  /** The way to the next game with `opponent`, on the terms of `last` unless one is under way. */
  let { opponent, last, terms = true }: Props = $props();

  const withThem = (own?: OwnGame | null) =>
    own && opponentIn(own).player_id === opponent.player_id;
  const unfinished = $derived(
    session.me?.correspondence.find(({ game_id }) => game_id === last.game_id) ??
      [gameWithPerson(), ...(session.me?.series ?? [])].find(withThem)?.game,
  );
  const offer = $derived([session.me?.offer].find(withThem));
  const seat = $derived(
    last.players.findIndex(({ player_id }) => player_id !== opponent.player_id),
  );
</script>

<div>
  {#if unfinished}
    <Button variant="primary" icon="cards" href="/game/{unfinished.game_id}">
      {t('lobby.resume')}
    </Button>
  {:else if offer}
    {const { game_id, rated } = $derived(offer.game)}
    <!-- The table counts down how long the rematch of a rated game stays rated. -->
    {#if rated}
      <Button variant="primary" icon="rematch" href="/game/{game_id}">{t('banner.table')}</Button>
    {:else}
      <ActionButton variant="primary" icon="rematch" run={() => acceptRematch(game_id)}>
        {t('rivalry.playAgain')}
      </ActionButton>
    {/if}
    <p class="soft small data">{t('rivalry.offered', { name: labelledName(opponent) })}</p>
  {:else}
    <ActionButton variant="primary" icon="rematch" run={() => challengeAgain({ game: last, seat })}>
      {t('rivalry.playAgain')}
    </ActionButton>
    {#if terms}<p class="soft small data">{describeOffer(last)}</p>{/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
  }
</style>
