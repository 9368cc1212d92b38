<script lang="ts" generics="Id extends string">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../i18n';

  interface Props {
    /** The sections in order. Each id is also an anchor. */
    ids: readonly Id[];
    title: (id: Id) => string;
    section: Snippet<[Id]>;
  }

  /** A long read, with its table of contents. */
  let { ids, title, section }: Props = $props();
  let reading = $state<string>();

  onMount(() => {
    const watcher = new IntersectionObserver(
      (entries) => (reading = entries.find((entry) => entry.isIntersecting)?.target.id ?? reading),
      { rootMargin: '-10% 0px -89%' },
    );
    for (const id of ids) watcher.observe(document.getElementById(id)!);
    return () => watcher.disconnect();
  });
</script>

<div class="guide">
  <nav class="small" aria-label={t('rules.contents')}>
    <p class="eyebrow">{t('rules.contents')}</p>
    <ol>
      {#each ids as id (id)}
        <li><a href="#{id}" aria-current={id === reading || undefined}>{title(id)}</a></li>
      {/each}
    </ol>
  </nav>
  <div class="sections stack">
    {#each ids as id (id)}
      <section {id} class="stack">
        <h2>{title(id)}</h2>
        {@render section(id)}
      </section>
    {/each}
  </div>
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5) var(--space-7);
  }
  .sections {
    gap: var(--space-7);
  }
  section {
    scroll-margin-top: var(--space-5);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
  h2::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
  ol {
    display: flex;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--gutter));
    padding: var(--space-2) var(--gutter);
    overflow-x: auto;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    min-height: var(--tap);
    padding-inline: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--tap);
    color: var(--text-soft);
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover {
    background: var(--surface-hover);
  }

  @media (width >= 60rem) {
    .guide {
      grid-template-columns: 11.5rem minmax(0, 1fr);
      margin-top: var(--space-5);
    }
    nav {
      position: sticky;
      top: var(--space-5);
      align-self: start;
    }
    ol {
      display: block;
      margin: var(--space-2) 0;
      padding: 0;
      overflow: visible;
    }
    a {
      min-height: 2.25rem;
      border-width: 0 0 0 2px;
      border-radius: 0;
    }
    a[aria-current] {
      border-color: var(--accent-text);
      color: var(--text);
      font-weight: var(--bold);
    }
  }
</style>
