<script lang="ts">
  import { t } from '../i18n';
  import { play } from '../sound';
  import type { Snapshot } from './types';
  import { formatTime } from './wording';

  interface Props {
    clock: NonNullable<Snapshot['clock']>;
    seat: number;
    /** Milliseconds since `clock` was true. */
    age: number;
    mine: boolean;
  }

  let { clock, seat, age, mine }: Props = $props();

  const LOW_MS = 20_000;

  const running = $derived(clock.running === seat);
  const ms = $derived(
    Math.max(0, clock.ms[seat] - (running ? Math.max(0, age - clock.free_ms) : 0)),
  );
  const low = $derived(ms < LOW_MS);
  const urgent = $derived(low && running && mine);

  $effect(() => {
    if (urgent) play('low');
  });
</script>

<span class={['time', 'data', { running, low }]} role="timer" translate="no">{formatTime(ms)}</span>
{#if urgent}<span class="visually-hidden" role="alert">{t('game.lowTime')}</span>{/if}

<style>
  .time {
    display: block;
    padding: 0.25em 0.45em;
    border-radius: 0.45em;
    background: #ffffff12;
    color: var(--text-soft);
    font-size: 1.2em;
    font-weight: var(--bold);
    line-height: 1.1;
  }
  .low {
    color: var(--bad);
  }
  .running {
    background: var(--paper);
    color: var(--ink);
  }
  .running.low {
    background: #c22b1f;
    color: #fff;
    animation: throb 1s infinite;
  }
  @keyframes throb {
    to {
      box-shadow: 0 0 0 0.5em #ff5a4500;
    }
    from {
      box-shadow: 0 0 0 0 #ff5a45cc;
    }
  }
</style>
