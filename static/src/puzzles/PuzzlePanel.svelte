<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import { ensurePlayer, session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import type { Attempt } from './attempt.svelte';
  import ThemeList from './ThemeList.svelte';

  interface Props {
    attempt: Attempt;
    progress?: Schemas['PuzzleProgress'] | null;
    next: () => void;
    busy: boolean;
  }

  /** My standing at puzzles, and the ways to another one. */
  let { attempt, progress, next, busy }: Props = $props();

  const joining = new Task(toastError);
  let open = $state<'themes' | 'share' | null>(null);

  const { puzzle } = $derived(attempt);
</script>

<div class="own">
  {#if progress}
    <dl>
      <div>
        <dt>{t('puzzles.rating')}</dt>
        <dd>{progress.rating}{progress.provisional ? '?' : ''}</dd>
      </div>
      <div class={{ lit: progress.solved_today }}>
        <dt>{t('puzzles.streak')}</dt>
        <dd>{progress.streak}</dd>
      </div>
      <div>
        <dt>{t('puzzles.count')}</dt>
        <dd>{progress.solved}</dd>
      </div>
    </dl>
    {#if attempt.settled && attempt.stage === 'asking'}
      <p class="soft small">{t('puzzles.unrated')}</p>
    {/if}
  {:else if session.ready && !session.me}
    <Button icon="chart" wide busy={joining.busy} onclick={() => joining.run(ensurePlayer)}>
      {t('puzzles.keep')}
    </Button>
    <p class="soft small">{t('puzzles.keep.note')}</p>
  {/if}
  <div class="ways">
    <Button size="small" icon="list" onclick={() => (open = 'themes')}>
      {t('puzzles.themes')}
    </Button>
    <Button size="small" icon="forward" {busy} onclick={next}>
      {t(attempt.settled ? 'puzzles.next' : 'puzzles.skip')}
    </Button>
    <Button size="small" icon="share" onclick={() => (open = 'share')}>{t('puzzles.share')}</Button>
    {#if !puzzle.daily}
      <Button size="small" icon="star" href="/puzzles/daily">{t('puzzles.daily')}</Button>
    {/if}
  </div>
</div>

{#if open === 'themes'}
  <Dialog title={t('puzzles.themes.title')} onclose={() => (open = null)}><ThemeList /></Dialog>
{:else if open === 'share'}
  <Dialog title={t('puzzles.share.title')} onclose={() => (open = null)}>
    <ShareLink
      path="/puzzles/{puzzle.puzzle_id}"
      label={t('puzzles.share.label')}
      text={t('puzzles.share.text')}
    />
  </Dialog>
{/if}

<style>
  .own {
    display: grid;
    gap: var(--space-2);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius-sm);
    background: var(--surface-sunk);
  }
  dl .lit {
    background: var(--brass-wash);
  }
  dt {
    color: var(--text-soft);
    font-size: var(--text-xs);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  dd {
    margin: 0;
    font-size: var(--text-xl);
    font-weight: var(--bold);
  }
  p {
    text-align: center;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: 1 1 auto;
    min-width: 40%;
    padding-inline: 0.5em;
  }
</style>
