<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import { settle } from '../ui/settle';
  import Text from '../ui/Text.svelte';
  import type { LiveGame } from './live.svelte';
  import { whatIsNext } from './rematch';
  import type { Snapshot } from './types';
  import { formatTime, stakesText } from './wording';

  /** Offers or accepts the next game, and says beforehand whether it will be rated. */
  let { live, game }: { live: LiveGame; game: Snapshot } = $props();

  const rematch = $derived(game.rematch!);
  const seat = $derived(game.seat!);
  const next = $derived(whatIsNext(game));
  const offered = $derived(rematch.offers[seat]);
  const asked = $derived(rematch.offers[1 - seat] && !offered && next !== 'game');
  const ratedFor = $derived(rematch.rated_for_ms === null ? null : live.left(rematch.rated_for_ms));
  const reason = $derived(ratedFor === 0 ? 'late' : rematch.reason);
  const label = $derived(
    t(
      offered
        ? 'rematch.withdraw'
        : asked && next !== 'game'
          ? `rematch.accept.${next}`
          : `rematch.offer.${next}`,
    ),
  );
  const stakes = $derived(
    ratedFor ? t('rematch.ratedFor', { time: formatTime(ratedFor) }) : stakesText(reason),
  );
</script>

<div {@attach settle(`${offered} ${asked} ${next} ${reason}`)}>
  <Button
    variant={offered ? 'secondary' : 'primary'}
    disabled={!offered && !!rematch.barred?.[seat]}
    onclick={() => live.send(offered ? 'game:decline' : 'game:rematch')}
  >
    <span><Text text={label} /> <small class="data"><Text text={stakes} /></small></span>
  </Button>
  {#if asked}
    <Button size="small" onclick={() => live.send('game:decline')}>{t('notice.decline')}</Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.4em;
  }
  div > :global(.button) {
    padding-inline: 0.6em;
  }
  div > :global(:first-child) {
    flex: 1;
  }
  small {
    display: block;
    font-size: 0.74em;
    font-weight: normal;
  }
</style>
