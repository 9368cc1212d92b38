<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import type { LiveGame } from './live.svelte';
  import type { Snapshot } from './types';
  import { formatTime, stakesText } from './wording';

  /** Offers or accepts the next game, and says beforehand whether it will be rated. */
  interface Props {
    live: LiveGame;
    rematch: NonNullable<Snapshot['rematch']>;
    seat: number;
    /** What comes next: a rematch, a series' next game, or another series. */
    next: 'rematch' | 'game' | 'series';
  }

  let { live, rematch, seat, next }: Props = $props();

  const offered = $derived(rematch.offers[seat]);
  const asked = $derived(rematch.offers[1 - seat]);
  const ratedFor = $derived(rematch.rated_for_ms === null ? null : live.left(rematch.rated_for_ms));
  const stakes = $derived(
    rematch.rated && ratedFor !== null
      ? ratedFor
        ? t('rematch.ratedFor', { time: formatTime(ratedFor) })
        : stakesText('late')
      : stakesText(rematch.reason),
  );

  function toggle(click: MouseEvent): void {
    // The second half of a double click would take the offer back.
    if (click.detail < 2) void live.send(offered ? 'game:decline' : 'game:rematch');
  }
</script>

<Button class="lead" variant={offered ? 'secondary' : 'primary'} onclick={toggle}>
  <span>
    {t(
      offered
        ? 'rematch.withdraw'
        : asked && next !== 'game'
          ? `rematch.accept.${next}`
          : `rematch.offer.${next}`,
    )}
    <small>{stakes}</small>
  </span>
</Button>
{#if asked && !offered && next !== 'game'}
  <Button size="small" onclick={() => live.send('game:decline')}>{t('notice.decline')}</Button>
{/if}

<style>
  small {
    display: block;
    font-size: 0.74em;
    font-weight: normal;
  }
</style>
