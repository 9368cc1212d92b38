<script lang="ts">
  import { onMount } from 'svelte';
  import { setTitle } from '../attention';
  import { t } from '../i18n';
  import Coach from '../learn/Coach.svelte';
  import Progress from '../learn/Progress.svelte';
  import Syllabus from '../learn/Syllabus.svelte';
  import { Tutor } from '../learn/tutor.svelte';
  import ReplayPlaceholder from '../replay/ReplayPlaceholder.svelte';
  import { navigate, route } from '../router.svelte';
  import Table from '../table/Table.svelte';
  import type { TablePlayer } from '../table/types';
  import Button from '../ui/Button.svelte';

  const title = t('learn.title');
  const players: TablePlayer[] = [
    { username: t('log.you') },
    { username: t('learn.coach'), kind: 'bot' },
  ];

  const tutor = new Tutor();
  const playing = $derived(tutor.stage === 'asking' || tutor.stage === 'moving');

  onMount(() => {
    tutor.begin(route.query.get('lesson'));
    return () => tutor.stop();
  });

  $effect(() => navigate(`?lesson=${tutor.lesson.name}`, { replace: true }));
  $effect(() => {
    if (tutor.table) setTitle(title);
  });
</script>

{#if tutor.table}
  <Table
    {title}
    {players}
    view={tutor.table.view}
    rules="cttl"
    seat={0}
    toMove={playing ? tutor.table.to_move : null}
    legal={tutor.legal}
    refusals={tutor.table.refusals}
    events={tutor.table.history}
    onmove={(move) => tutor.move(move)}
    suggestion={tutor.suggestion}
    prompting={playing}
  >
    {#snippet meta()}<Progress {tutor} />{/snippet}
    {#snippet banner()}<Coach {tutor} />{/snippet}
    {#snippet panel(close)}<Syllabus {tutor} {close} />{/snippet}
  </Table>
{:else}
  <ReplayPlaceholder
    loading={title}
    title={tutor.stage === 'failed' ? t('common.failed') : undefined}
    lead={tutor.words}
  >
    <Button variant="primary" onclick={() => tutor.retry()}>{t('common.retry')}</Button>
  </ReplayPlaceholder>
{/if}
