<script lang="ts">
  import { t } from '../i18n';
  import Badge from '../ui/Badge.svelte';
  import { dateText } from '../ui/format';
  import Panel from '../ui/Panel.svelte';
  import PersonRow from '../ui/PersonRow.svelte';
  import type { WeekInProgress } from './types';
  import { matchState } from './wording';

  /** Who is heading for the week's top awards, and the viewer's own matches. */
  let { week }: { week: WeekInProgress } = $props();

  const TONES = {
    won: 'good',
    ahead: 'good',
    level: 'plain',
    behind: 'plain',
    lost: 'bad',
  } as const;

  // Its last minute, since "Monday at midnight" reads as either end of that day.
  const when = $derived(
    dateText(week.ends_at - 60, { weekday: 'long', hour: 'numeric', minute: '2-digit' }),
  );
</script>

<Panel title={t('season.week')} lead={t('season.week.ends', { when })}>
  {#if week.leaders.length}
    <ul class="rows">
      {#each week.leaders as { points, wins, ...player } (player.username)}
        <PersonRow {player} detail={t('season.held', { count: wins })}>
          <Badge tone="brass">{t('season.earned', { count: points })}</Badge>
        </PersonRow>
      {/each}
    </ul>
  {:else}
    <p>{t('season.week.open')}</p>
  {/if}
</Panel>

{#if week.matches.length}
  <Panel title={t('season.own')}>
    <ul class="rows">
      {#each week.matches as { opponent, avatar, ...score } (opponent)}
        {const state = $derived(matchState(score))}
        <PersonRow player={{ username: opponent, avatar }} detail={t(`season.own.${state}`)}>
          <Badge tone={TONES[state]}>{score.wins}–{score.losses}</Badge>
        </PersonRow>
      {/each}
    </ul>
  </Panel>
{/if}
