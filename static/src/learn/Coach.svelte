<script lang="ts">
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Logo from '../ui/Logo.svelte';
  import { LESSONS } from './lessons';
  import PlayButtons from './PlayButtons.svelte';
  import type { Tutor } from './tutor.svelte';

  /** What the coach says, and the way on from there. */
  let { tutor }: { tutor: Tutor } = $props();

  const { stage, words } = $derived(tutor);
  const finished = $derived(stage === 'done' && tutor.last);

  /** The table has no move to offer, so the focus goes to the way on. */
  const takeFocus = (buttons: HTMLElement) => buttons.querySelector('button')?.focus();
</script>

<section class="themed" aria-label={t('learn.coach')} data-stage={stage}>
  <div class={['coach', stage, { finished }]}>
    <span class="face">
      <Logo size={56} />
      {#if stage === 'done'}<span class="tick"><Icon name="check" size="1em" /></span>{/if}
    </span>
    <div aria-live="polite">
      {#if finished}<h2>{t('learn.finished')}</h2>{/if}
      {#key words}
        <p>
          {#each words.split('*') as part, index (index)}
            {#if index % 2}<b>{part}</b>{:else}{part}{/if}
          {/each}
        </p>
      {/key}
      {#if finished && site.ranked_rules !== 'cttl'}
        <a class="small" href="/rules#rulesets">
          {t('learn.otherRules', { ranked: t(`rules.name.${site.ranked_rules}`) })}
        </a>
      {/if}
    </div>
    {#if finished}
      <div class="buttons" {@attach takeFocus}><PlayButtons /></div>
    {:else if stage === 'done'}
      <div class="buttons" {@attach takeFocus}>
        <Button variant="primary" onclick={() => tutor.open(tutor.index + 1)}>
          {t('learn.next', { lesson: t(`learn.${LESSONS[tutor.index + 1].name}`) })}
          <Icon name="forward" />
        </Button>
      </div>
    {:else if stage === 'missed' || stage === 'failed'}
      <div class="buttons" {@attach takeFocus}>
        <Button variant="primary" icon="rematch" onclick={() => tutor.retry()}>
          {t('common.retry')}
        </Button>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }
  .coach {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    min-height: 4.4em;
    padding: 0.5em 1em 0.5em 0.7em;
    border: 2px solid var(--brass);
    border-radius: 1em;
    background: var(--surface);
    font-size: 1.06em;
    line-height: 1.3;
  }
  .done,
  .missed,
  .failed {
    min-height: 6em;
  }
  .done {
    background: linear-gradient(100deg, var(--brass-wash), var(--surface) 55%);
  }
  .finished {
    padding-block: 0.8em;
  }
  .failed {
    border-color: var(--bad);
  }
  .face {
    position: relative;
    margin-right: 0.75em;
  }
  .face :global(img) {
    display: block;
    width: 3em;
    height: 3em;
  }
  .tick {
    position: absolute;
    right: -0.3em;
    bottom: -0.3em;
    display: grid;
    padding: 0.15em;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
  p {
    text-wrap: pretty;
    animation: speak 300ms var(--ease);
  }
  h2 {
    margin-bottom: 0.15em;
    font-size: 1.45em;
  }
  b {
    display: block;
    color: var(--link);
  }
  .buttons {
    display: grid;
    gap: 0.55em;
    margin-left: 1em;
    font-size: 0.95em;
  }
  @container (width < 38em) {
    .coach {
      min-height: 5.1em;
      padding: 0.4em 0.6em;
      font-size: 0.9em;
      line-height: 1.25;
    }
    .face {
      margin-right: 0.6em;
    }
    b {
      display: inline;
    }
    .buttons {
      grid-column: 1 / -1;
      grid-auto-flow: column;
      margin: 0.6em 0 0.45em;
      font-size: 1em;
    }
    .buttons > :global(*) {
      padding-inline: 0.5em;
    }
  }
  @container (width < 18em) {
    .coach {
      display: block;
      font-size: clamp(12px, 6.8cqw, 15px);
    }
    .face {
      display: none;
    }
    .buttons {
      grid-auto-flow: row;
    }
    :is(.done, .missed, .failed) {
      padding-top: 0.8em;
      text-align: center;
    }
    :is(.done, .missed, .failed) .face {
      display: inline-block;
      margin: 0 0 0.2em;
    }
  }
  @keyframes speak {
    from {
      opacity: 0;
      translate: 0 4px;
    }
  }
</style>
