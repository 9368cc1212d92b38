<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import { LESSONS } from './lessons';
  import type { Tutor } from './tutor.svelte';

  /** Every lesson as a card, to be taken in any order, and then the full rules and the puzzles. */
  let { tutor, close }: { tutor: Tutor; close: () => void } = $props();

  function open(index: number): void {
    close();
    void tutor.open(index);
  }
</script>

<nav aria-label={t('learn.lessons')}>
  {#each LESSONS as { name, emblem }, index (name)}
    <button aria-current={index === tutor.index ? 'step' : undefined} onclick={() => open(index)}>
      <span class="card"><Card card={emblem} /></span>
      {t(`learn.${name}`)}
      {#if tutor.passed[name]}
        <span class="tick" role="img" aria-label={t('learn.passed')}>
          <Icon name="check" size="1em" />
        </span>
      {/if}
    </button>
  {/each}
  <a href="/rules">
    <span class="card book"><Icon name="book" size="2em" /></span>{t('learn.rules')}
  </a>
  <a href="/puzzles">
    <span class="card book"><Icon name="hint" size="2em" /></span>{t('puzzles.title')}
  </a>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.15em;
  }
  button,
  a {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    padding: 0.7em 0 0.45em;
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    background: none;
    color: inherit;
    font-size: 0.78em;
    line-height: 1.2;
    text-decoration: none;
    white-space: nowrap;
  }
  :is(button, a):hover {
    background: var(--surface-hover);
  }
  button[aria-current] {
    border-color: var(--brass);
    background: var(--brass-wash);
  }
  .card {
    display: grid;
    width: 3.3em;
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 3px #0006;
  }
  .book {
    place-items: center;
    background: var(--water-light);
    color: var(--paper);
  }
  .tick {
    position: absolute;
    top: 0.2em;
    left: calc(50% + 0.7em);
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
</style>
