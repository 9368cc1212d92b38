<script lang="ts">
  import type { Snippet } from 'svelte';
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Loaded from './Loaded.svelte';
  import Panel from './Panel.svelte';
  import { Resource } from './resource.svelte';
  import SearchBox from './SearchBox.svelte';

  /** Finds members by how their names begin. `row` makes an <li> for each. */
  let { row }: { row: Snippet<[string]> } = $props();

  let search = $state('');
  const found = new Resource(async () => {
    if (!search) return null;
    return (await http.get('/api/users', { query: { search } })).usernames;
  });
</script>

<Panel title={t('people.find')}>
  <SearchBox label={t('people.search')} value={search} onsearch={(text) => (search = text)} />
  <Loaded resource={found}>
    {#snippet children(names)}
      <p class={names?.length === 0 ? 'soft small' : 'visually-hidden'} role="status">
        {#if names}{names.length
            ? t('people.found', { count: names.length })
            : t('people.nobody')}{/if}
      </p>
      {#if names?.length}
        <ul class="rows">
          {#each names as name (name)}{@render row(name)}{/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
</Panel>
