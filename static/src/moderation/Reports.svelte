<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { describeGame } from '../lobby/choices';
  import { endingText, gameUrl, resultText } from '../profile/games';
  import ActionButton from '../ui/ActionButton.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import { labelledName } from '../ui/botName';
  import { shown } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import RelativeTime from '../ui/RelativeTime.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import RecordLink from './RecordLink.svelte';
  import type { Report } from './types';

  interface Props {
    reports: Report[];
    /** Whether each says whom it is about. */
    named?: boolean;
    reload: () => Promise<void>;
  }

  let { reports, named = true, reload }: Props = $props();

  // Another moderator may have closed it first, so the list is fetched again either way.
  const close = (id: number) =>
    http
      .post('/api/moderation/reports/{report_id}/close', { path: { report_id: id } })
      .finally(reload);
</script>

<ul class="rows">
  {#each reports as { id, subject, subject_id, subject_bot, reporter, reporter_id, reporter_bot, reason, details, created_at, closed, game } (id)}
    <li>
      {#if named}<Avatar player={{ username: subject }} />{/if}
      <div class="grow stack">
        <div>
          {#if named}<RecordLink username={subject} id={subject_id} bot={subject_bot} />{/if}
          <p class="cluster">
            <b class="reason small">{t(`report.${reason}`)}</b>
            <RelativeTime at={created_at} />
          </p>
        </div>
        {#if details}<blockquote>{details}</blockquote>{/if}
        {#if game}
          <a class="game small" href={gameUrl(game)}>
            <Icon name={game.outcome ? 'play' : 'eye'} /><span class="lines">
              <b>
                {t('game.title', {
                  first: labelledName(shown(game.players[0])),
                  second: labelledName(shown(game.players[1])),
                })}
              </b><span class="soft">
                {resultText(game)} · {endingText(game)} · {describeGame(game)}
              </span>
            </span>
          </a>
        {/if}
        <div class="cluster small">
          <span class="soft">
            <Sentence key="mod.reporter">
              {#snippet name()}<RecordLink
                  username={reporter}
                  id={reporter_id}
                  bot={reporter_bot}
                />{/snippet}
            </Sentence>
          </span>
          {#if closed}<Badge>{t('mod.isClosed')}</Badge>{:else}
            <ActionButton size="small" icon="check" run={() => close(id)}>
              {t('mod.close')}
            </ActionButton>
          {/if}
        </div>
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    align-items: start;
    padding-block: var(--space-4);
    overflow-wrap: anywhere;
  }
  .stack {
    gap: var(--space-2);
  }
  .cluster {
    justify-content: space-between;
    row-gap: 0;
  }
  .reason {
    color: var(--accent-text);
  }
  blockquote {
    margin: 0;
    padding-left: var(--space-3);
    border-left: 3px solid var(--brass);
    white-space: pre-line;
  }
  .game {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunk);
    text-decoration: none;
  }
  .game:hover b {
    text-decoration: underline;
  }
  .lines {
    display: grid;
    line-height: 1.35;
  }
</style>
