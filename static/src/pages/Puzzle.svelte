<script lang="ts">
  import { errorText } from '../api/errors';
  import { t } from '../i18n';
  import { loadPuzzle } from '../puzzles/opening';
  import PuzzleTable from '../puzzles/PuzzleTable.svelte';
  import ReplayPlaceholder from '../replay/ReplayPlaceholder.svelte';
  import Button from '../ui/Button.svelte';
  import { Resource } from '../ui/resource.svelte';

  /** `id` may also be `daily`. */
  let { id }: { id: string } = $props();

  const puzzle = new Resource(() => loadPuzzle(id));
</script>

{#if puzzle.value}
  <PuzzleTable puzzle={puzzle.value} />
{:else if puzzle.missing}
  <ReplayPlaceholder loading="" title={t('puzzles.missing')} lead={t('puzzles.missing.lead')}>
    <Button variant="primary" href="/puzzles">{t('puzzles.next')}</Button>
  </ReplayPlaceholder>
{:else}
  <ReplayPlaceholder
    loading={t('puzzles.one')}
    title={puzzle.error ? t('common.failed') : undefined}
    lead={puzzle.error ? errorText(puzzle.error) : undefined}
  >
    <Button variant="primary" onclick={puzzle.reload}>{t('common.retry')}</Button>
  </ReplayPlaceholder>
{/if}
