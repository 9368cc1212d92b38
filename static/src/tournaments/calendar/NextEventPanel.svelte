<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import LobbyPanel from '../../lobby/LobbyPanel.svelte';
  import EventRow from './EventRow.svelte';

  let { event }: { event: Schemas['TournamentSummary'] } = $props();
</script>

<LobbyPanel title={t(event.status === 'running' ? 'events.next.now' : 'events.next')}>
  {#snippet action()}<a class="small" href="/tournaments">{t('events.all')}</a>{/snippet}
  <ul class="rows"><EventRow {event} /></ul>
</LobbyPanel>
