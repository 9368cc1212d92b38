<script lang="ts">
  import type { Schemas } from '../../api/types';
  import Panel from '../../ui/Panel.svelte';
  import EventRow from './EventRow.svelte';

  /** A titled list of tournaments, which takes no room if it is empty. */
  let {
    title,
    lead,
    events,
  }: { title: string; lead?: string; events: Schemas['TournamentSummary'][] } = $props();
</script>

{#if events.length}
  <Panel {title} {lead}>
    <ul class="rows">
      {#each events as event (event.tournament_id)}<EventRow {event} />{/each}
    </ul>
  </Panel>
{/if}
