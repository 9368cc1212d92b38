<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import ActionButton from '../../ui/ActionButton.svelte';
  import Button from '../../ui/Button.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import { shownName } from '../../ui/names';
  import { toast } from '../../ui/toast.svelte';
  import ResultDialog from './ResultDialog.svelte';

  interface Props {
    page: Schemas['TournamentPage'];
    match: Schemas['TournamentMatch'];
    reload: () => Promise<unknown>;
    /** Whether a seat of its game is still to be taken, where the running scores have said. */
    seatEmpty?: boolean;
  }

  /** What a director can do to one match. It renders nothing for anyone else. */
  let { page, match, reload, seatEmpty }: Props = $props();

  const MORE_SECONDS = 120;

  let dialog = $state<'result' | 'replay' | null>(null);
  const onclose = () => (dialog = null);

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
    await reload();
  }

  async function replay(): Promise<void> {
    await http.post('/api/tournaments/{tournament_id}/matches/{match_id}/replay', { path });
    await reload();
  }
</script>

{#if shown}
  <div class="cluster" role="group" aria-label={t('direct.match', { first, second })}>
    <Button size="small" variant="ghost" icon="flag" onclick={() => (dialog = 'result')}>
      {t(match.status === 'over' ? 'direct.result.correct' : 'direct.result')}
    </Button>
    {#if missing}
      <ActionButton size="small" variant="ghost" icon="clock" run={giveTime}>
        {t('direct.moreTime')}
      </ActionButton>
    {/if}
    {#if match.forfeit && resumable}
      <Button size="small" variant="ghost" icon="rematch" onclick={() => (dialog = 'replay')}>
        {t('direct.replay')}
      </Button>
    {/if}
  </div>
{/if}

{#if dialog === 'result'}
  <ResultDialog {page} {match} {reload} {onclose} />
{:else if dialog === 'replay'}
  <FormDialog
    title={t('direct.replay')}
    text={t('direct.replay.text')}
    action={t('direct.replay.action')}
    run={replay}
    {onclose}
  />
{/if}
