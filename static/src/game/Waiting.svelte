<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import { settle } from '../ui/settle';
  import Countdown from './Countdown.svelte';
  import type { LiveGame } from './live.svelte';
  import Notices from './Notices.svelte';
  import type { Snapshot } from './types';
  import { scoreLine, stakesText } from './wording';

  /** Before both have arrived no card is dealt, so there is no table to show. */
  let { live, game, occasion }: { live: LiveGame; game: Snapshot; occasion?: Snippet } = $props();

  const HOST_SEAT = 0;

  const name = $derived(nameOf(game.players[game.waiting?.joined[0] ? 1 : 0]));
  const awaitsHost = $derived(
    game.rated_reason === 'challenge' && game.series.number === 1 && game.seat === 1 - HOST_SEAT,
  );
  /** A game that nobody chose cannot be called off, and soon ends by itself. */
  const chosen = $derived(
    !occasion &&
      !game.waiting?.lapse &&
      !['queue', 'rematch', 'guest', 'pair_cap'].includes(game.rated_reason),
  );
</script>

<CardPage
  title={t('waiting.title', { name })}
  lead={t(awaitsHost ? 'waiting.host' : 'waiting.lead')}
>
  <p class="soft small data">
    {@render occasion?.()}
    <span>{stakesText(game.rated_reason)}</span>
    <span>{scoreLine(game)}</span>
  </p>
  <Countdown ms={live.left(game.waiting?.ms ?? 0)} forfeit={game.waiting?.forfeit} />
  <Notices {live} {game} />
  {#if game.seat === null}
    <Button href="/">{t('common.toLobby')}</Button>
  {:else if chosen}
    <Button onclick={() => live.send('game:resign')} {@attach settle()}>
      {t('waiting.abort')}
    </Button>
  {/if}
</CardPage>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
    text-align: center;
  }
  span:empty {
    display: none;
  }
</style>
