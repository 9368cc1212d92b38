<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import { ratingText, rdOf, winRateText } from '../ui/format';

  /** A member's rated record at a glance. */
  let { standing }: { standing: Standing } = $props();

  const figures = $derived.by(() => {
    const { rank, unlisted, games_needed, rated_games, peak, streak, best_streak } = standing;
    const unranked = unlisted
      ? t('leaderboard.unlisted')
      : t('leaderboard.needs', { count: games_needed });
    const run = t(streak > 0 ? 'people.wins' : 'people.losses', { count: Math.abs(streak) });
    return [
      [t('people.rating'), ratingText(standing), `${t('people.rd')} ${rdOf(standing)}`],
      [
        t('people.rank'),
        rank ? `#${rank}` : t('profile.unranked'),
        rank ? t('profile.ranked') : unranked,
      ],
      [t('people.winRate'), winRateText(standing), t('profile.rated', { count: rated_games })],
      [t('profile.peak'), peak ? Math.round(peak) : '–', ''],
      [
        t('profile.streak'),
        streak ? run : '–',
        best_streak ? t('profile.streak.best', { count: best_streak }) : '',
      ],
    ];
  });
</script>

<dl>
  {#each figures as [name, value, note] (name)}
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd class="value">{value}</dd>
      {#if note}<dd class="note soft">{note}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--line);
  }
  div {
    grid-column: span 4;
    padding: var(--space-3) clamp(0.7rem, 2.4vw, 1.5rem);
    background: var(--surface);
  }
  div:nth-child(-n + 3) {
    grid-column: span 5;
  }
  div:nth-child(2) {
    grid-column: span 7;
  }
  div:nth-child(4) {
    grid-column: span 3;
  }
  .value {
    font-size: clamp(1.05rem, 4.6vw, 1.3rem);
    font-weight: var(--bold);
    line-height: 1.25;
  }
  div:nth-child(-n + 2) .value {
    font-size: 1.8rem;
  }
  .note {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  @media (width >= 50rem) {
    dl {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
    div:nth-child(n) {
      grid-column: auto;
      padding-block: var(--space-4);
    }
    div:nth-child(n) .value {
      font-size: clamp(1.3rem, 2.7vw, 2.1rem);
    }
  }
</style>
