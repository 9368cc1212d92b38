<script lang="ts">
  import { reasonText } from '../game/reasons';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Text from '../ui/Text.svelte';
  import type { Playback } from './playback.svelte';
  import type { Retry } from './retry.svelte';
  import type { Study } from './study.svelte';
  import StudyBar from './StudyBar.svelte';
  import { adviceOf, playedText } from './wording';

  let { playback, study, retry }: { playback: Playback; study: Study; retry: Retry } = $props();

  const { mark, tried, asking } = $derived(retry);
  const failed = $derived(asking && !study.analysis && study.analysing.message);
  const words = $derived.by(() => {
    const { players } = playback.seating;
    if (retry.revealed)
      return {
        title: adviceOf(mark, playback).better,
        text: reasonText(mark.purpose, mark.seat, players),
      };
    if (tried) {
      const text = reasonText(tried.reason, mark.seat, players);
      if (tried.good) return { title: t('retry.good'), text, tone: 'good' as const };
      return { title: t('retry.wrong'), text, tone: 'bad' as const };
    }
    const title = t('retry.place', { number: retry.index + 1, count: retry.marks.length });
    const task = t(study.analysis ? 'retry.task' : 'analysis.waiting');
    return { title, text: failed || `${playedText(mark, playback)} ${task}` };
  });
</script>

<StudyBar label={t('retry.start')} {...words}>
  {#if failed}
    <Button onclick={() => study.analyse()}>{t('common.retry')}</Button>
  {:else}
    <Button disabled={!asking} onclick={() => study.showBetterLine()}>{t('retry.reveal')}</Button>
  {/if}
  <Button variant={asking ? 'secondary' : 'primary'} onclick={() => study.nextMistake()}>
    <Text text={t(asking ? 'retry.skip' : retry.last ? 'retry.finish' : 'review.next')} />
  </Button>
  <Button icon="close" label={t('line.leave')} onclick={() => study.leave()} />
</StudyBar>
