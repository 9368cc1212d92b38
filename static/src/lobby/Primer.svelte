<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import CardFan from './CardFan.svelte';

  const IDEAS = [
    { name: 'score', cards: ['4C', '7D', 'TS'] },
    { name: 'scuttle', cards: ['7C', '9H'] },
    { name: 'surprise', cards: ['AH', '2S'] },
    { name: 'rule', cards: ['JD', 'QS', 'KH'] },
  ] as const;
</script>

<section aria-labelledby="primer">
  <h2 id="primer">{t('primer.title')}</h2>
  <ul>
    {#each IDEAS as { name, cards } (name)}
      <li>
        <div class="picture"><CardFan cards={[...cards]} /></div>
        <h3>{t(`primer.${name}`)}</h3>
        <p class="soft small">{t(`primer.${name}.text`)}</p>
      </li>
    {/each}
  </ul>
  <div class="cluster">
    <Button variant="primary" href="/learn">{t('primer.learn')}</Button>
    <Button href="/rules">{t('primer.rules')}</Button>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-6);
    text-align: center;
  }
  h2 {
    font-size: var(--text-2xl);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-6) var(--space-5);
    padding: 0;
    list-style: none;
  }
  .picture {
    --fan-shadow: 0 2px 8px #2e201433;
    width: min(6.25rem, 20vw);
    margin: 0 auto var(--space-5);
  }
  p {
    margin-top: var(--space-1);
    text-wrap: balance;
  }
  .cluster {
    justify-content: center;
  }
  @media (width < 50rem) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
