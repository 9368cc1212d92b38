<script lang="ts">
  import { t } from '../i18n';
  import Text from '../ui/Text.svelte';
  import { logEntries } from './narration';
  import type { GameEvent, Seating } from './types';

  let { events, seating }: { events: GameEvent[]; seating: Seating } = $props();

  const entries = $derived(logEntries(events, seating));
</script>

{#if entries.length}
  <ol>
    {#each entries as { seat, text }, index (index)}<li class={{ near: seat === seating.near }}>
        <Text {text} />
      </li>{/each}
  </ol>
{:else}
  <p class="soft">{t('log.empty')}</p>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.55em;
    padding: 0;
    list-style: none;
  }
  li {
    padding-left: 0.7em;
    border-left: 3px solid var(--brass);
    color: var(--text-soft);
    line-height: 1.35;
  }
  .near {
    border-color: var(--link);
  }
  li:last-child {
    color: var(--text);
  }
  p {
    padding: 2em 1em;
    text-align: center;
  }
</style>
