<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { Resource } from '../ui/resource.svelte';
  import { seasonUrl, weekLine } from './wording';

  /** What the viewer's finished rated game did for their week. Nothing, if it is in no match. */
  let { gameId }: { gameId: string } = $props();

  const answer = new Resource(() =>
    http.get('/api/games/{game_id}/match', { path: { game_id: gameId } }),
  );
</script>

{#if answer.value?.match}
  <p class="soft">
    <a href={seasonUrl('current')} title={t('season.line.link')}>{weekLine(answer.value.match)}</a>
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
</style>
