<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { joinParts } from '../lobby/choices';
  import Button from '../ui/Button.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { isKnockout, roundText, stageText } from './wording';

  /** What a table says of its tournament: its name and round, or the way back to it. */
  let { gameId, part }: { gameId: string; part: 'occasion' | 'wayBack' } = $props();

  const resource = new Resource(() =>
    http.get('/api/games/{game_id}/tournament', { path: { game_id: gameId } }),
  );
  const tournament = $derived(resource.value?.tournament);
  const href = $derived(tournament ? `/tournaments/${tournament.tournament_id}` : '/tournaments');

  const round = $derived.by(() => {
    if (!tournament || tournament.format === 'arena') return '';
    const { section, stages_left, match, rounds, format } = tournament;
    // The match's round counts both brackets, so it is not the number that the bracket shows.
    if (section === 'losers' && stages_left) return t('tournament.stage.secondChance');
    return isKnockout(tournament) && section
      ? stageText(section, stages_left ?? 0, match.round, format === 'double_knockout')
      : roundText(match.round, rounds);
  });
</script>

{#if part === 'wayBack'}
  <Button variant="primary" icon="trophy" {href}>{t('tournament.back')}</Button>
{:else if tournament}
  <a {href}>{joinParts(round, tournament.name)}</a>
{/if}

<style>
  a {
    color: inherit;
  }
</style>
