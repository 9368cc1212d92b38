<script lang="ts">
  import { GOALS } from '../cards/explain';
  import { t } from '../i18n';
  import Cards from './Cards.svelte';

  const KINGS = ['KC', 'KD', 'KH', 'KS'];
</script>

<ol class="panel">
  {#each GOALS.cttl as goal, count (count)}
    <li>
      <div aria-hidden="true" class={{ none: !count }}>
        <Cards cards={KINGS.slice(0, count)} lie="pile" />
      </div>
      <span class="soft">{t('rules.kings', { count })}</span>
      <strong>{goal}</strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    --card: clamp(1.9rem, 7vw, 4.75rem);
    display: flex;
    justify-content: space-around;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    list-style: none;
  }
  li {
    display: grid;
    justify-items: center;
    white-space: nowrap;
  }
  div {
    height: calc(var(--card) * 1.4);
    margin-bottom: var(--space-2);
  }
  span {
    font-size: clamp(0.75rem, 3.4vw, var(--text-sm));
  }
  .none {
    width: var(--card);
    border: 1px dashed var(--line-strong);
    border-radius: 8% / 5.7%;
  }
  strong {
    color: var(--accent-text);
    font-size: var(--text-2xl);
    line-height: 1.1;
  }
</style>
