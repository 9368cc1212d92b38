<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import { session } from '../session.svelte';
  import { site } from '../site.svelte';
  import { refreshNext } from '../tournaments/calendar/next.svelte';
  import { ownZone } from '../tournaments/calendar/wording';
  import { newDraft, type Plan } from '../tournaments/direct/draft';
  import SetupForm from '../tournaments/direct/SetupForm.svelte';
  import MembersOnly from '../ui/MembersOnly.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toastError } from '../ui/toast.svelte';

  let playing = $state(true);

  async function create(plan: Plan): Promise<void> {
    // A club that has set no zone is on UTC, where a weekly evening would drift with the seasons.
    const time_zone = site.club.time_zone === 'UTC' ? ownZone() : null;
    const { tournament_id } = await http.post('/api/tournaments', { body: { ...plan, time_zone } });
    // It exists now, so a failure here must not invite making a second one.
    const path = { tournament_id };
    if (playing)
      await http.post('/api/tournaments/{tournament_id}/join', { path }).catch(toastError);
    void refreshNext();
    navigate(`/tournaments/${tournament_id}`, { replace: true });
  }
</script>

<Page title={t('plan.title')} lead={t('plan.lead')} width="medium">
  {#if !session.ready}
    <Spinner />
  {:else if session.me?.guest === false}
    <div class="panel">
      <SetupForm initial={newDraft()} action={t('plan.create')} save={create}>
        <Switch label={t('plan.playing')} bind:checked={playing} />
      </SetupForm>
    </div>
  {:else}
    <MembersOnly icon="trophy" title={t('plan.gate')} text={t('plan.gate.text')} />
  {/if}
</Page>
