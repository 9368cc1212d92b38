<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { Resource } from '../ui/resource.svelte';
  import { matchState, seasonUrl } from './wording';

  /** What the viewer's finished rated game did for their week. Nothing, if it changed nothing. */
  let { gameId }: { gameId: string } = $props();

  const answer = new Resource(() =>
    http.get('/api/games/{game_id}/match', { path: { game_id: gameId } }),
  );
  const match = $derived(answer.value?.match);
</script>

{#if match?.counted && match.this_week}
  <p class="soft">
    <a href={seasonUrl('current')} title={t('season.line.link')}>
      {t('leaderboard.tab.season')} ·
      {t(`season.line.${matchState(match)}`, { wins: match.wins, losses: match.losses })}
    </a>
  </p>
{/if}

<style>
  p {
    font-size: var(--text-xs);
    line-height: 1.35;
    text-wrap: balance;
  }
  a {
    color: inherit;
    text-decoration-style: dotted;
  }
  /* A phone on its side has room only for the result itself. */
  @media (height < 25rem) {
    p {
      display: none;
    }
  }
</style>
