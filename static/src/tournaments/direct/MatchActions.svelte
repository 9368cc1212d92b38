<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import ActionButton from '../../ui/ActionButton.svelte';
  import Button from '../../ui/Button.svelte';
  import { shownName } from '../../ui/names';
  import { toast } from '../../ui/toast.svelte';
  import type { LiveTournament } from '../live.svelte';

  interface Props {
    live: LiveTournament;
    page: Schemas['TournamentPage'];
    match: Schemas['TournamentMatch'];
    /** Whether a seat of its game is still to be taken, where the running scores have said. */
    seatEmpty?: boolean;
  }

  /** What a director can do to one match. It renders nothing for anyone else. */
  let { live, page, match, seatEmpty }: Props = $props();

  const MORE_SECONDS = 120;

  const open = (act: 'result' | 'replay') => (live.ruling = { act, match });

  const path = $derived({ tournament_id: page.tournament_id, match_id: match.match_id });
  const [first, second] = $derived(match.players.map((name) => shownName(name ?? '')));
  const own = $derived(match.entrant_ids.includes(page.viewer.entry?.entrant_id ?? 0));
  const shown = $derived(
    page.viewer.directs && match.players[1] !== null && !match.held && !(page.rated && own),
  );
  const missing = $derived(
    match.forfeits_at !== null ||
      (match.status === 'playing' && !!page.clock && (seatEmpty ?? true)),
  );
  const resumable = $derived(
    page.status === 'running' ||
      (page.format !== 'arena' && ['completed', 'too_few'].includes(page.end_reason ?? '')),
  );

  async function giveTime(): Promise<void> {
    await http.post('/api/tournaments/{tournament_id}/matches/{match_id}/more-time', {
      path,
      body: { seconds: MORE_SECONDS },
    });
    toast(t('direct.moreTime.done'));
    await live.reload();
  }
</script>

{#if shown}
  <div class="cluster" role="group" aria-label={t('direct.match', { first, second })}>
    <Button size="small" variant="ghost" icon="flag" onclick={() => open('result')}>
      {t(match.status === 'over' ? 'direct.result.correct' : 'direct.result')}
    </Button>
    {#if missing}
      <ActionButton size="small" variant="ghost" icon="clock" run={giveTime}>
        {t('direct.moreTime')}
      </ActionButton>
    {/if}
    {#if match.forfeit && resumable}
      <Button size="small" variant="ghost" icon="rematch" onclick={() => open('replay')}>
        {t('direct.replay')}
      </Button>
    {/if}
  </div>
{/if}
