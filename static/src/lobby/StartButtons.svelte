<script lang="ts">
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import { levelName, rulesName } from './choices';
  import { gameWithComputer, gameWithPerson, opponentIn } from './games';
  import { playComputer, search, seek } from './play.svelte';
  import StakesLabel from './StakesLabel.svelte';

  /** `compact` is for someone who has played, and knows what the buttons do. */
  let { compact = false }: { compact?: boolean } = $props();

  let dialog = $state<'computer' | 'friend' | null>(null);
  const close = () => (dialog = null);
  const own = $derived(gameWithPerson());
  const paused = $derived(gameWithComputer());
  const member = $derived(session.me?.guest === false);
  const label = $derived(compact && member ? 'play.ranked' : 'play.now');
  const note = $derived(member ? 'play.note.member' : 'play.note.guest');
  const starting = new Task(toastError);
</script>

<div class={['start', { compact }]}>
  <div class="main">
    {#if own}
      <Button variant="primary" size="large" wide icon="cards" href="/game/{own.game.game_id}">
        {t(own.game.status === 'waiting' ? 'banner.sit' : 'banner.return')}
      </Button>
    {:else if session.me?.bot}
      <Notice>{t('bots.home')}</Notice>
    {:else}
      <Button
        variant="primary"
        size="large"
        wide
        aria-describedby="play-note"
        busy={starting.busy || search.active}
        onclick={() => starting.run(seek)}
      >
        <span>
          {t(search.active ? 'search.title' : label)}<small id="play-note" aria-hidden="true">
            {t(search.active ? 'search.browse' : note)}
          </small>
        </span>
      </Button>
    {/if}
  </div>
  {#if paused}
    <Button icon="bot" aria-describedby="computer-note" href="/game/{paused.game.game_id}">
      {t('play.continue')}
    </Button>
  {:else}
    <Button
      icon="bot"
      busy={starting.busy}
      aria-describedby="computer-note"
      onclick={() => starting.run(playComputer)}
    >
      <StakesLabel label={t('play.computer')} />
    </Button>
  {/if}
  <Button icon="link" onclick={() => (dialog = 'friend')}>
    <StakesLabel label={t('play.friend')} />
  </Button>
  <button class="change" aria-haspopup="dialog" onclick={() => (dialog = 'computer')}>
    <span id="computer-note">
      {paused ? opponentIn(paused).username : levelName(preferences.botLevel)} · {rulesName(
        paused?.game.rules ?? preferences.botRules,
      )}
    </span>
    <u>{t(paused ? 'play.anew' : 'play.change')}</u>
  </button>
  <p>{t('play.friend.note')}</p>
</div>

{#if dialog === 'computer'}
  <LazyDialog load={import('./ComputerDialog.svelte')} props={{ onclose: close }} />
{:else if dialog === 'friend'}
  <LazyDialog load={import('./ChallengeDialog.svelte')} props={{ onclose: close }} />
{/if}

<style>
  .start {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: var(--space-3);
    max-width: 29rem;
    margin-top: var(--space-2);
  }
  .main {
    grid-column: 1 / -1;
    margin-bottom: var(--space-4);
  }
  .start > :global(.button) {
    min-height: 3.1rem;
    padding-inline: 0.6em;
    background-color: #ffffff0f;
    white-space: nowrap;
  }
  .start > :global(.button:not(:lang(en))) {
    white-space: normal;
  }
  .start > :global(.button:hover) {
    background-color: #ffffff21;
  }
  .main :global(.button) {
    min-height: 4rem;
    font-size: var(--text-xl);
  }
  small {
    display: block;
    margin-top: 2px;
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .change,
  p {
    align-content: center;
    min-height: var(--tap);
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
  u {
    color: var(--link);
    text-underline-offset: 0.2em;
  }
  .compact {
    max-width: none;
  }
  .compact .main {
    margin-bottom: var(--space-3);
  }
  .compact :is(.change, p) {
    min-height: 2rem;
  }
  @media (width < 50rem) {
    .compact .main {
      margin-bottom: var(--space-2);
    }
    .start {
      grid-template-columns: auto auto;
      max-width: none;
      font-size: var(--text-sm);
    }
  }
  /* A phone with large text. */
  @media (width < 19rem) {
    .start {
      grid-template-columns: minmax(0, 1fr);
    }
    .start > :global(.button) {
      white-space: normal;
    }
    .start > :global(.button + .button),
    p {
      order: 1;
    }
  }
</style>
