<script lang="ts">
  import { t, type MessageKey } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import Cards from './Cards.svelte';
  import { scuttles, suits } from './examples.json';
  import Figure from './Figure.svelte';
</script>

<Figure caption={t('rules.suits')}><Cards cards={suits} /></Figure>
<div class="examples">
  {#each scuttles as { id, card, target, legal } (id)}
    <Figure caption={t(`rules.scuttle.${id}` as MessageKey)}>
      <Cards cards={[card]} />
      <span class={{ legal }}>
        <Icon path={legal ? 'M4 12h16m-6-6 6 6-6 6' : 'M6 6l12 12M18 6 6 18'} />
      </span>
      <Cards cards={[target]} />
    </Figure>
  {/each}
</div>

<style>
  .examples {
    --card: clamp(2.6rem, 12vw, 3.9rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  span {
    display: flex;
    margin-inline: -0.2rem;
    color: var(--bad);
  }
  .legal {
    color: var(--good);
  }

  @media (width >= 72rem) {
    .examples {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
