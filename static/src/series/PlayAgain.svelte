<script lang="ts">
  import { requestOrThrow } from '../api/socket.svelte';
  import type { Player } from '../api/types';
  import { t } from '../i18n';
  import { describeGame } from '../lobby/choices';
  import { gameWithPerson, opponentIn } from '../lobby/games';
  import { invite } from '../lobby/play.svelte';
  import type { Game, OwnGame } from '../lobby/types';
  import { navigate } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import { refOf } from '../ui/playerRef';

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
  const unfinished = $derived([gameWithPerson(), ...(session.me?.series ?? [])].find(withThem));
  const offer = $derived([session.me?.offer].find(withThem));

  async function accept({ game: { game_id } }: OwnGame): Promise<void> {
    await requestOrThrow('game:rematch', { game_id });
    await refresh();
    navigate(`/game/${gameWithPerson()?.game.game_id ?? game_id}`);
  }

  function challenge(): Promise<void> {
    const { rules, clock, days, series } = last;
    return invite({ rules, clock, days, best_of: series.best_of ?? 1, opponent: refOf(opponent) });
  }
</script>

<div>
  {#if unfinished}
    <Button variant="primary" icon="cards" href="/game/{unfinished.game.game_id}">
      {t('lobby.resume')}
    </Button>
  {:else}
    <ActionButton
      variant="primary"
      icon="rematch"
      run={() => (offer ? accept(offer) : challenge())}
    >
      {t('rivalry.playAgain')}
    </ActionButton>
    {#if offer || terms}<p class="soft small data">
        {offer
          ? t('rivalry.offered', { name: opponent.username })
          : describeGame({ ...last, rated: false })}
      </p>{/if}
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
