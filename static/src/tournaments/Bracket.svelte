<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import BracketSection from './BracketSection.svelte';
  import type { LiveTournament } from './live.svelte';
  import type { Page } from './types';

  let { live, page }: { live: LiveTournament; page: Page } = $props();

  const version = $derived(page.version);
  const id = $derived(page.tournament_id);
  const bracket = new Resource(() => {
    void version;
    return http.get('/api/tournaments/{tournament_id}/bracket', { path: { tournament_id: id } });
  });
</script>

<Panel
  title={t('tournament.bracket')}
  lead={page.status === 'open' ? t('tournament.bracket.open') : undefined}
>
  <Loaded resource={bracket}>
    {#snippet children({ slots })}
      {#each ['winners', 'losers', 'final'] as const as section (section)}
        {const own = $derived(slots.filter((slot) => slot.section === section))}
        {#if own.length}<BracketSection {live} {page} {section} slots={own} />{/if}
      {/each}
    {/snippet}
  </Loaded>
</Panel>
