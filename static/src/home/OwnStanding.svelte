<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { t } from '../i18n';
  import { nextPlaceText, ratingMoved, signed } from '../leaderboard/movement';
  import PlayerCard from '../leaderboard/PlayerCard.svelte';
  import RankMovement from '../leaderboard/RankMovement.svelte';
  import RankProgress from '../leaderboard/RankProgress.svelte';
  import type { Me } from '../session.svelte';
  import { labelledName } from '../ui/botName';
  import ErrorState from '../ui/ErrorState.svelte';
  import { gamesIn, ratingText } from '../ui/format';
  import type { Resource } from '../ui/resource.svelte';
  import ScoreBar from '../ui/ScoreBar.svelte';
  import Text from '../ui/Text.svelte';
  import Trend from './Trend.svelte';
  import type { Home } from './types';

  /** The player's own card, beside their rating, rank and trend. */
  let { me, home }: { me: Me; home: Resource<Home> } = $props();

  const standing = $derived(home.value?.standing);
  const unrated = $derived(home.value?.unrated_score);
</script>

<div class="standing">
  <div class="hand" aria-hidden="true">
    <div><Card card={null} /></div>
    <div><Card card={null} /></div>
    <div><PlayerCard player={standing ?? me} rank={standing?.rank} /></div>
  </div>
  <div class="figures">
    <h1>{t('dashboard.welcome', { name: labelledName(me) })}</h1>
    {#if unrated}
      <p class="big words">{t('dashboard.played', { count: gamesIn(unrated) })}</p>
      <div class="score"><ScoreBar score={unrated} /></div>
      <p class="soft note">
        {#if me.guest}
          <a href="/register">{t('dashboard.register')}</a>
        {:else if !me.bot}{t('dashboard.unrated')}{/if}
      </p>
    {:else if home.value && standing}
      {const moved = $derived(ratingMoved(standing))}
      <div class="headline">
        <p class="big" translate="no">
          <span class="visually-hidden">{t('people.rating')}</span>
          {ratingText(standing)}
        </p>
        {#if moved}
          <p class={['week data', { up: moved > 0 }]}>
            <Text text={t('dashboard.week', { change: signed(moved) })} />
          </p>
        {/if}
      </div>
      <div class="trend">
        {#if home.value.trend.length > 1}<Trend ratings={home.value.trend} />{/if}
      </div>
      {#if standing.rank}
        <p class="place">
          <a href="/leaderboard">{t('dashboard.rank', { rank: standing.rank })}</a>
          <RankMovement {standing} />
          <span class="soft note"><Text text={nextPlaceText(home.value.next_place)} /></span>
        </p>
      {:else if standing.unlisted}
        <p class="soft note">{t('leaderboard.you.unlisted')}</p>
      {:else}
        <p class="place">
          <RankProgress {standing} />
          <span class="soft note">{t('dashboard.toRank', { count: standing.games_needed })}</span>
        </p>
      {/if}
    {:else if home.error}
      <ErrorState error={home.error} retry={home.reload} />
    {/if}
  </div>
</div>

<style>
  .standing {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: clamp(1.1rem, 3vw, 2.5rem);
  }
  .hand {
    display: grid;
    width: clamp(4.7rem, 2rem + 10vw, 8.25rem);
    margin-left: clamp(1rem, 3vw, 2.4rem);
  }
  .hand > div {
    grid-area: 1 / 1;
    border-radius: 8% / 5.7%;
    box-shadow: var(--shadow-card);
    transform-origin: 40% 100%;
    rotate: 2deg;
    animation: spread 700ms var(--ease);
  }
  .hand > :nth-child(1) {
    rotate: -11deg;
  }
  .hand > :nth-child(2) {
    rotate: -4.5deg;
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
  /* As tall while it loads as afterwards, so that Play ranked does not move under a finger. */
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-1);
    min-height: 12.25rem;
  }
  h1 {
    overflow-wrap: anywhere;
    font-size: clamp(0.95rem, 0.8rem + 0.6vw, 1.25rem);
    font-weight: 400;
    letter-spacing: 0;
    line-height: 1.3;
  }
  .headline,
  .place {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  .big {
    font-size: clamp(2.4rem, 1.5rem + 3.6vw, 4.25rem);
    font-weight: var(--bold);
    letter-spacing: -0.03em;
    line-height: 1;
  }
  .words {
    font-size: clamp(1.6rem, 1rem + 2.4vw, 3rem);
  }
  .week {
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  .up {
    color: var(--good);
  }
  .trend {
    height: 3.75rem;
  }
  .place {
    align-items: center;
    column-gap: var(--space-2);
  }
  .place a {
    color: var(--brass-text);
    font-size: var(--text-lg);
    font-weight: var(--bold);
  }
  .place a:not(:hover) {
    text-decoration: none;
  }
  .note {
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  @media (width < 50rem) {
    .figures {
      grid-template-columns: auto minmax(0, 1fr);
      gap: 2px var(--space-3);
      min-height: 8.25rem;
    }
    .figures > :global(:not(.headline, .trend)) {
      grid-column: 1 / -1;
    }
    .headline {
      flex-direction: column;
    }
    .trend {
      height: auto;
    }
    .place {
      row-gap: 2px;
    }
    .place a {
      font-size: var(--text-md);
    }
    .note,
    .week {
      font-size: var(--text-xs);
    }
  }
  /* A phone with large text. */
  @media (width < 19rem) {
    .standing {
      display: block;
    }
    .hand {
      display: none;
    }
  }
</style>
