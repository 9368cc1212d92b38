<script lang="ts">
  import { http } from '../../api/http';
  import { t } from '../../i18n';
  import FormDialog from '../../ui/FormDialog.svelte';
  import type { LiveTournament } from '../live.svelte';
  import type { Match, Page } from '../types';
  import ResultDialog from './ResultDialog.svelte';

  /** It belongs to the page, since a match's row goes when the round or the tournament ends. */
  let { live, page }: { live: LiveTournament; page: Page } = $props();

  const onclose = () => (live.ruling = null);

  async function replay({ match_id }: Match): Promise<void> {
    const path = { tournament_id: page.tournament_id, match_id };
    await http.post('/api/tournaments/{tournament_id}/matches/{match_id}/replay', { path });
    await live.reload();
  }
</script>

{#if live.ruling?.act === 'result'}
  <ResultDialog {page} match={live.ruling.match} reload={live.reload} {onclose} />
{:else if live.ruling}
  <FormDialog
    title={t('direct.replay')}
    text={t('direct.replay.text')}
    action={t('direct.replay.action')}
    run={() => replay(live.ruling!.match)}
    {onclose}
  />
{/if}
