<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import LobbyPanel from '../../lobby/LobbyPanel.svelte';
  import { session } from '../../session.svelte';
  import Button from '../../ui/Button.svelte';
  import { Resource } from '../../ui/resource.svelte';
  import EventRow from './EventRow.svelte';

  /** The club's next event, and the viewer's own, which may be on no calendar. */
  let { event }: { event: Schemas['TournamentSummary'] | null } = $props();

  const OWN_SHOWN = 3;

  const others = $derived(
    (session.me?.tournaments ?? [])
      .filter(({ tournament_id }) => tournament_id !== event?.tournament_id)
      .slice(0, OWN_SHOWN),
  );
  // Text, so that a new `me` that says the same fetches nothing.
  const stand = $derived(others.map(({ tournament_id, next }) => tournament_id + next).join());
  const calendar = new Resource(async () => (stand ? http.get('/api/tournaments') : null));
  const own = $derived(
    calendar.value?.own.filter(({ tournament_id }) => stand.includes(tournament_id)) ?? [],
  );
  const events = $derived(event ? [event, ...own] : own);
  const title = $derived(
    own.length ? 'events.title' : event?.status === 'running' ? 'events.next.now' : 'events.next',
  );
</script>

{#if events.length}
  <LobbyPanel title={t(title)}>
    {#snippet action()}
      <Button variant="ghost" size="small" href="/tournaments">{t('events.all')}</Button>
    {/snippet}
    <ul class="rows">
      {#each events as each (each.tournament_id)}<EventRow event={each} />{/each}
    </ul>
  </LobbyPanel>
{/if}
