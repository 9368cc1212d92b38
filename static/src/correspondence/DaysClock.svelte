<script lang="ts">
  import type { Snapshot } from '../game/types';
  import { t } from '../i18n';
  import Badge from '../ui/Badge.svelte';
  import { isUrgent, timeLeftText } from './time';

  /** `age` is the milliseconds since the snapshot was true. */
  let { game, seat, age }: { game: Snapshot; seat: number; age: number } = $props();

  const { days, ms, holiday_ms } = $derived(game.correspondence!);
  const onHoliday = $derived(game.status === 'playing' && holiday_ms[seat] > age);
  // Whole minutes, so that the text is not made again on every tick.
  const minutes = $derived(
    Math.floor(Math.max(0, (ms ?? 0) + 999 - Math.max(0, age - holiday_ms[seat])) / 60_000),
  );
</script>

{#if onHoliday}
  <Badge tone="brass">{t('correspondence.onHoliday')}</Badge>
{:else if game.to_move === seat}
  <span
    class={['data', { urgent: isUrgent(minutes * 60, days) }]}
    role="timer"
    translate="no"
    aria-label={t('correspondence.left', { time: timeLeftText(minutes * 60, 'long') })}
  >
    {timeLeftText(minutes * 60)}
  </span>
{/if}

<style>
  span {
    display: block;
    padding: 0.3em 0.5em;
    border-radius: 0.45em;
    background: var(--paper);
    color: var(--ink);
    font-weight: var(--bold);
    line-height: 1.1;
    white-space: nowrap;
  }
  .urgent {
    background: #c22b1f;
    color: #fff;
  }
</style>
