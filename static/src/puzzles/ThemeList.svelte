<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { t } from '../i18n';
  import { AIMS, chosenTheme, IDEAS } from './themes';
  import type { Idea } from './types';

  const chosen = chosenTheme();
  const ideas = Object.keys(IDEAS) as Idea[];
</script>

<ul>
  <li><a href="/puzzles" aria-current={!chosen || undefined}>{t('puzzles.themes.any')}</a></li>
  {#each [...AIMS, ...ideas] as theme (theme)}
    <li>
      <a href="/puzzles?theme={theme}" aria-current={theme === chosen || undefined}>
        {#if theme in IDEAS}<span><Card card={IDEAS[theme as Idea]} /></span>{/if}
        {t(`puzzles.theme.${theme}`)}
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li:first-child {
    grid-column: 1 / -1;
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 100%;
    min-height: var(--tap);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    color: inherit;
    font-size: var(--text-sm);
    line-height: 1.2;
    text-decoration: none;
  }
  a:not(:has(span)) {
    justify-content: center;
    text-align: center;
  }
  a:hover {
    background: var(--surface-hover);
  }
  a[aria-current] {
    border-color: var(--brass);
    background: var(--brass-wash);
  }
  span {
    flex: none;
    width: 1.8rem;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 3px #0006;
  }
</style>
