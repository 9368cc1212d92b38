<script lang="ts">
  import { t } from '../i18n';
  import { tell, type Cast } from './prose';
  import type { GameEvent } from './types';

  let { events, cast }: { events: GameEvent[]; cast: Cast } = $props();

  /** A declined counter is told with the one-off that it let through. */
  const entries = $derived.by(() => {
    const told: { near: boolean; text: string }[] = [];
    for (const event of events) {
      const text = tell(event, cast);
      const previous = told.at(-1);
      if (event.move === 'resolve' && previous) previous.text += ` ${text}`;
      else told.push({ near: event.seat === (cast.seat ?? 0), text });
    }
    return told;
  });
</script>

{#if entries.length}
  <ol>
    {#each entries as { near, text }, index (index)}<li class={{ near }}>{text}</li>{/each}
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
