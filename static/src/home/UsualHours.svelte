<script lang="ts">
  import { locale, t } from '../i18n';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import { usualHours } from './hours';
  import type { Period } from './types';

  let { periods }: { periods: Period[] } = $props();

  // The chart's day begins in the morning, so that midnight does not cut an evening in two.
  const FIRST_HOUR = 6;
  const DAY = Array.from({ length: 24 }, (_, step) => (FIRST_HOUR + step) % 24);

  const hours = $derived(usualHours(periods));

  const hourText = (hour: number) =>
    new Date(2001, 0, 1, hour)
      .toLocaleTimeString(locale(), { hour: 'numeric' })
      .replace(' ', '\u00a0');
</script>

{#if hours}
  {const { games, busiest, day } = $derived(hours)}
  {const span = $derived({ from: hourText(busiest[0]), to: hourText(busiest.at(-1)! + 1) })}
  <LobbyPanel title={t('dashboard.hours')}>
    <p class="small">
      {day
        ? t('dashboard.hours.day', {
            ...span,
            day: day.toLocaleDateString(locale(), { weekday: 'long' }),
          })
        : t('dashboard.hours.text', span)}
    </p>
    <div class="chart data" aria-hidden="true">
      {#each DAY as hour (hour)}
        <div
          class={{ busiest: busiest.includes(hour) }}
          style:height="{(100 * games[hour]) / Math.max(...games)}%"
        ></div>
      {/each}
      {#each DAY.filter((hour) => hour % 6 === 0) as hour (hour)}<span>
          {hourText(hour)}
        </span>{/each}
    </div>
  </LobbyPanel>
{/if}

<style>
  p {
    margin-block: var(--space-3);
  }
  .chart {
    display: grid;
    flex: 1;
    grid-template: minmax(5rem, 1fr) auto / repeat(24, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-1) 2px;
    padding-bottom: var(--space-2);
  }
  .chart > div {
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--link) 35%, transparent);
  }
  .chart > .busiest {
    background: var(--accent);
  }
  span {
    grid-column: span 6;
    padding-left: var(--space-1);
    border-left: 1px solid var(--line-strong);
    color: var(--text-soft);
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
