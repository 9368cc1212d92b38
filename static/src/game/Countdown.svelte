<script lang="ts">
  import { t } from '../i18n';
  import Sentence from '../ui/Sentence.svelte';
  import type { Snapshot } from './types';
  import { formatTime } from './wording';

  /** How long is left to take a seat, and what missing it would cost the reader. */
  let { ms, lapse, forfeit }: { ms: number } & Partial<Snapshot['waiting']> = $props();
</script>

<p>
  <Sentence key={forfeit ? 'waiting.countdown.forfeit' : 'waiting.countdown'}>
    {#snippet time()}<b role="timer" translate="no">{formatTime(ms)}</b>{/snippet}
  </Sentence>
</p>
{#if lapse}<p class="soft small">{t('seat.lapse')}</p>{/if}

<style>
  p {
    text-align: center;
  }
  b {
    display: block;
    font: var(--bold) var(--text-2xl) / 1.2 var(--font-data);
    font-variant-numeric: tabular-nums;
  }
</style>
