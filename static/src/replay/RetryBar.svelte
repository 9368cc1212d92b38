<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Text from '../ui/Text.svelte';
  import type { Playback } from './playback.svelte';
  import type { Retry } from './retry.svelte';
  import type { Study } from './study.svelte';
  import StudyBar from './StudyBar.svelte';
  import { retryWords } from './wording';

  interface Props {
    playback: Playback;
    study: Study;
    retry: Retry;
    /** The table's prompt has the text, as there is no room for it here. */
    titleOnly: boolean;
  }

  let { playback, study, retry, titleOnly }: Props = $props();

  const { asking } = $derived(retry);
  const words = $derived(retryWords(retry, study, playback));
</script>

<StudyBar label={t('retry.start')} {...words} text={titleOnly ? '' : words.text}>
  {#if asking && study.analysing.error}
    <Button onclick={() => study.analyse()}>{t('common.retry')}</Button>
  {:else}
    <Button disabled={!asking} onclick={() => study.showBetterLine()}>{t('retry.reveal')}</Button>
  {/if}
  <Button variant={asking ? 'secondary' : 'primary'} onclick={() => study.nextMistake()}>
    <Text text={t(asking ? 'retry.skip' : retry.last ? 'retry.finish' : 'review.next')} />
  </Button>
  <Button icon="close" label={t('line.leave')} onclick={() => study.leave()} />
</StudyBar>
