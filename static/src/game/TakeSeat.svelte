<script lang="ts">
  import { onMount } from 'svelte';
  import { requestAttention } from '../attention';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import { play } from '../sound';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Countdown from './Countdown.svelte';
  import type { LiveGame } from './live.svelte';

  /**
   * Asks a player who seemed to be away to take their seat. Joining would start the game, so until
   * then the news comes from `/api/me` and not from snapshots.
   */
  let { live }: { live: LiveGame } = $props();

  const TICK_MS = 250;

  let now = $state(performance.now());
  let wasWaiting = false;

  const own = $derived(session.me?.game);
  const waiting = $derived(own?.game.game_id === live.id && own.game.status === 'waiting');
  const deadline = $derived(waiting && own?.waiting && performance.now() + own.waiting.ms);

  // Once it is called off, or begun in another tab, joining only shows what became of it.
  $effect(() => {
    if (wasWaiting && !waiting) void live.join();
    wasWaiting = waiting;
  });

  onMount(() => {
    play('found');
    requestAttention(t('seat.title'));
    const ticker = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(ticker);
  });
</script>

<CardPage title={t('seat.title')} lead={t('seat.lead')}>
  {#if deadline}<Countdown {...own?.waiting} ms={Math.max(0, deadline - now)} />{/if}
  <Button variant="primary" size="large" onclick={() => live.join()}>{t('seat.button')}</Button>
</CardPage>
