<script lang="ts">
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import type { LiveGame } from './live.svelte';
  import Notices from './Notices.svelte';
  import type { Snapshot } from './types';
  import { formatTime, stakesText, seriesText } from './wording';

  /** Before both have arrived no card is dealt, so there is no table to show. */
  let { live, game }: { live: LiveGame; game: Snapshot } = $props();

  const name = $derived(nameOf(game.players[game.waiting?.joined[0] ? 1 : 0]));
  const invited = $derived(
    game.rated_reason === 'challenge' && game.series.number === 1 && game.seat !== null,
  );
  /** Calling off one of these is a lapse, and they soon end by themselves. */
  const binding = $derived(['queue', 'rematch', 'guest'].includes(game.rated_reason));
</script>

<CardPage title={t('waiting.title', { name })} lead={t(invited ? 'waiting.host' : 'waiting.lead')}>
  <p class="soft small">{stakesText(game.rated_reason)} · {seriesText(game)}</p>

  <p>
    <Sentence key="waiting.countdown">
      {#snippet time()}<b role="timer" translate="no">
          {formatTime(live.left(game.waiting?.ms ?? 0))}
        </b>{/snippet}
    </Sentence>
  </p>
  <Notices {live} {game} />
  {#if game.seat === null}
    <Button href="/">{t('common.toLobby')}</Button>
  {:else if !binding}
    <Button onclick={() => live.send('game:resign')}>{t('waiting.abort')}</Button>
  {/if}
</CardPage>

<style>
  p {
    text-align: center;
  }
  b {
    display: block;
    font-size: var(--text-2xl);
    line-height: 1.2;
  }
</style>
