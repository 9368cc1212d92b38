<script lang="ts">
  import { t } from '../i18n';
  import Cards from './Cards.svelte';
  import { scenes } from './examples.json';
  import Figure from './Figure.svelte';

  /** One move, with the table before and after it. */
  let { id }: { id: keyof typeof scenes } = $props();

  const scene = $derived(scenes[id]);
</script>

{#snippet table(moment: 'before' | 'after')}
  <div class="step">
    <p class="eyebrow">{t(`rules.${moment}`)}</p>
    {#each ['theirs', 'yours'] as const as side (side)}
      <div class="side">
        <span class="soft">{t(`rules.${side}`)}</span>
        {#each scene[moment][side] as cards (cards[0])}
          <Cards {cards} lie="pile" />
        {:else}
          <span class="visually-hidden">{t('rules.nothing')}</span>
        {/each}
      </div>
    {/each}
  </div>
{/snippet}

<Figure caption={t(`rules.scene.${id}`)}>
  <div class="scene">
    {@render table('before')}
    <div class="step played">
      <p class="eyebrow">{t('rules.play')}</p>
      <Cards cards={[scene.move.split(' ')[1]]} />
    </div>
    {@render table('after')}
  </div>
</Figure>

<style>
  .scene {
    --card: clamp(2.3rem, 10vw, 3.4rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3) var(--space-2);
    width: min(100%, 46rem);
  }
  .step {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }
  .played {
    --card: 4.75rem;
    grid-area: 1 / 1 / 2 / 3;
  }
  .side {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: calc(var(--card) * 0.1);
    height: calc(var(--card) * 1.4 + 2rem);
    padding-bottom: var(--space-2);
    border: 1px solid var(--table-line);
    border-radius: var(--radius);
    background: var(--table-zone);
  }
  .soft {
    position: absolute;
    top: 0.1rem;
    left: var(--space-2);
    font-size: var(--text-xs);
  }

  @media (width >= 46rem) {
    .scene {
      grid-template-columns: 1fr auto 1fr;
      column-gap: var(--space-6);
    }
    .played {
      --card: 8.4rem;
      grid-area: auto;
    }
    .side {
      justify-content: start;
      height: calc(var(--card) * 1.4 + 1.1rem);
      padding-left: 3.4rem;
    }
    .soft {
      top: calc(50% - 0.75em);
    }
  }
</style>
