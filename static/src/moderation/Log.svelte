<script lang="ts">
  import { t } from '../i18n';
  import RelativeTime from '../ui/RelativeTime.svelte';
  import type { LogEntry } from './types';
  import { playerRecordUrl } from './urls';

  let { entries }: { entries: LogEntry[] } = $props();
</script>

<ol class="rows">
  {#each entries as { id, action, subject, moderator, note, detail, created_at } (id)}
    <li>
      <div class="grow">
        <p>
          <a href={playerRecordUrl(subject)}><b>{subject}</b></a>
          · {t(`mod.log.${action}`, { detail: detail || '–', count: detail || '–' })}
        </p>
        {#if note}<p class="note small">{note}</p>{/if}
        <p class="soft by">
          {moderator ? t('mod.by', { name: moderator }) : t('mod.operator')} · <RelativeTime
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
