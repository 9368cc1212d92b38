<script lang="ts">
  import { t } from '../i18n';
  import RelativeTime from '../ui/RelativeTime.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { shownName } from '../ui/names';
  import RecordLink from './RecordLink.svelte';
  import type { LogEntry } from './types';

  let { entries }: { entries: LogEntry[] } = $props();

  function keyOf({ action, detail }: LogEntry) {
    const ofRole = action === 'appoint' || action === 'dismiss';
    return ofRole && detail === 'organiser'
      ? (`mod.log.${action}.organiser` as const)
      : (`mod.log.${action}` as const);
  }
</script>

<ol class="rows">
  {#each entries as entry (entry.id)}
    {const { subject, subject_id, moderator, note, detail, created_at } = $derived(entry)}
    <li>
      <div class="grow">
        <p>
          <Sentence key={keyOf(entry)} params={{ detail: detail || '–', count: detail || '–' }}>
            {#snippet name()}<RecordLink
                username={subject}
                id={subject_id}
                bot={entry.subject_bot}
              />{/snippet}
          </Sentence>
        </p>
        {#if note}<p class="note small">{note}</p>{/if}
        <p class="soft by">
          {moderator ? t('mod.by', { name: shownName(moderator) }) : t('mod.operator')} · <RelativeTime
            at={created_at}
          />
        </p>
      </div>
    </li>
  {/each}
</ol>

<style>
  li {
    overflow-wrap: anywhere;
  }
  .note {
    white-space: pre-line;
  }
  .by {
    font-size: var(--text-xs);
  }
</style>
