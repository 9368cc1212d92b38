<script lang="ts" generics="Found extends { username: string }">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Loaded from './Loaded.svelte';
  import Panel from './Panel.svelte';
  import { Resource } from './resource.svelte';
  import SearchBox from './SearchBox.svelte';

  /** Finds players by how their names begin. `row` makes an <li> for each. */
  let { find, row }: { find: (search: string) => Promise<Found[]>; row: Snippet<[Found]> } =
    $props();

  let search = $state('');
  const found = new Resource(async () => (search ? find(search) : null));
</script>

<Panel title={t('people.find')}>
  <SearchBox label={t('people.search')} value={search} onsearch={(text) => (search = text)} />
  <Loaded resource={found}>
    {#snippet children(players)}
      <p class={players?.length === 0 ? 'soft small' : 'visually-hidden'} role="status">
        {#if players}{players.length
            ? t('people.found', { count: players.length })
            : t('people.nobody')}{/if}
      </p>
      {#if players?.length}
        <ul class="rows">
          {#each players as each (each.username)}{@render row(each)}{/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
</Panel>
