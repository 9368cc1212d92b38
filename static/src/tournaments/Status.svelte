<script lang="ts">
  import { isMessageKey, t } from '../i18n';
  import type { LiveTournament } from './live.svelte';
  import type { Page } from './types';
  import { momentText, statusOf, timerText } from './wording';

  /** How the tournament stands, with a countdown in its last hour and a date before that. */
  let { live, page }: { live: LiveTournament; page: Page } = $props();

  const { text, at, until } = $derived(statusOf(page));
  const left = $derived(at ? live.until(at) : 0);
  const key = $derived(`tournament.until.${until}.${left < 3600 ? 'timer' : 'date'}`);
</script>

<p>
  <b>{text}</b>
  {#if at && left && isMessageKey(key)}
    <span class="soft" translate="no">
      {t(key, { timer: timerText(left), date: momentText(at) })}
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8em;
    font-variant-numeric: tabular-nums;
  }
</style>
