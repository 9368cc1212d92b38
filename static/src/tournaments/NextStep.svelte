<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import PushOffer from '../push/PushOffer.svelte';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { shownName } from '../ui/names';
  import { settle } from '../ui/settle';
  import ResultDialog from './direct/ResultDialog.svelte';
  import JoinForm from './JoinForm.svelte';
  import type { LiveTournament } from './live.svelte';
  import type { Entry, Page, Standing } from './types';
  import { isKnockout, momentText, pointsText, timerText } from './wording';

  /** The way in, or else what comes next for the viewer and why they wait. */
  let { live, page }: { live: LiveTournament; page: Page } = $props();

  let dialog = $state<'withdraw' | 'result'>();
  const onclose = () => (dialog = undefined);

  const { entry, standing, may_join, refusal } = $derived(page.viewer);
  const unfinished = $derived(page.status === 'open' || page.status === 'running');
  const next = $derived(entry?.next);
  const match = $derived(entry?.match);
  const opponent = $derived(match?.players[1 - (entry?.side ?? 0)]);
  const gameId = $derived(next === 'play' ? match?.game_ids.at(-1) : undefined);
  const gone = $derived(['left_out', 'withdrawn', 'removed', 'out', 'done'].includes(next ?? ''));
  const mayPause = $derived(
    page.status === 'running' &&
      ['arena', 'swiss'].includes(page.format) &&
      ['round', 'break', 'pairing', 'director'].includes(next ?? '') &&
      !match,
  );

  /** A place that only the seeds decided is no result. */
  const earned = ({ rank, record, username }: Standing) =>
    rank === 1 ? page.winners.includes(username) : record.some(Boolean);

  function titleOf({ next }: Entry): string {
    const name = shownName(opponent ?? '');
    if (next === 'play' && match?.table)
      return t('tournament.next.table', { name, table: match.table });
    if (next === 'over' && standing && earned(standing))
      return t(standing.rank === 1 ? 'tournament.next.won' : 'tournament.next.placed', {
        rank: standing.rank,
        count: page.standings_total,
      });
    if ((next === 'break' || next === 'director') && opponent)
      return t('tournament.next.against', { name });
    if (
      next === 'round' &&
      page.viewer.matches.some((each) => each.result === 'bye' && each.round === page.round)
    )
      return t('tournament.next.bye');
    return t(`tournament.next.${next}`, { name });
  }

  function textOf({ next, at }: Entry): string {
    const left = at ? live.until(at) : 0;
    const times = { timer: timerText(left), date: at ? momentText(at) : '' };
    if (next === 'start' && page.league) return t('tournament.why.start.league');
    if (next === 'start')
      return t(`tournament.why.start.${!at ? 'byHand' : left < 3600 ? 'timer' : 'date'}`, times);
    if (next === 'play') return t(page.real_cards ? 'tournament.why.cards' : 'tournament.why.play');
    if (next === 'round') return t('tournament.why.round', { count: page.open_matches });
    if (next === 'over' || next === 'cancelled' || next === 'removed') return '';
    if (gone && next !== 'out' && next !== 'done' && !may_join) return t('tournament.why.closed');
    return t(`tournament.why.${next}`, times);
  }

  async function act(verb: 'withdraw' | 'pause' | 'check-in'): Promise<void> {
    const path = { tournament_id: page.tournament_id };
    await http.post(`/api/tournaments/{tournament_id}/${verb}`, { path });
    await live.reload();
  }
</script>

{#if entry && next !== 'cancelled'}
  <section class="panel themed stack" aria-label={t('tournament.next')}>
    <div>
      <h2 tabindex="-1" aria-live="polite">{titleOf(entry)}</h2>
      <p class="soft">{textOf(entry)}</p>
    </div>
    {#if standing && page.status === 'running' && !isKnockout(page)}
      <p class="small data">
        {t('tournament.place', {
          rank: standing.rank,
          count: page.standings_total,
          points: pointsText(standing.points),
        })}
      </p>
    {/if}
    {#if unfinished}
      <div class="stack actions" {@attach settle(next)}>
        {#if may_join}
          <JoinForm
            {page}
            action={t(
              next === 'invited'
                ? 'banner.accept'
                : next === 'paused'
                  ? 'tournament.playOn'
                  : 'tournament.join',
            )}
            reload={live.reload}
          />
        {:else if gameId}
          <Button variant="primary" size="large" href="/game/{gameId}">{t('banner.table')}</Button>
        {:else if next === 'play'}
          <Button variant="primary" icon="flag" onclick={() => (dialog = 'result')}>
            {t('tournament.report')}
          </Button>
        {:else if entry.may_check_in && !entry.checked_in}
          <ActionButton variant="primary" icon="check" run={() => act('check-in')}>
            {t('tournament.checkIn')}
          </ActionButton>
          <p class="soft small">{t('tournament.checkIn.why')}</p>
        {:else if next === 'start' && entry.live && !page.league && !entry.checked_in}
          <p class="soft small">{t('tournament.checkIn.later')}</p>
        {/if}
        {#if !gone}
          <div class="cluster">
            {#if next === 'start' && entry.checked_in}<Badge tone="good">
                {t('tournament.checkedIn')}
              </Badge>{/if}
            {#if mayPause}
              <ActionButton size="small" icon="pause" run={() => act('pause')}>
                {t('tournament.pause')}
              </ActionButton>
            {/if}
            <Button size="small" variant="ghost" onclick={() => (dialog = 'withdraw')}>
              {t(next === 'invited' ? 'banner.decline' : 'tournament.withdraw')}
            </Button>
          </div>
        {/if}
      </div>
      {#if next === 'start' || next === 'ready'}<PushOffer about="tournament" />{/if}
    {/if}
  </section>
{:else if unfinished && session.ready && (may_join || refusal?.startsWith('error.members_only'))}
  <section class="panel themed stack" aria-label={t('tournament.next')}>
    {#if may_join}
      <JoinForm
        {page}
        action={t(page.status === 'open' ? 'tournament.join' : 'tournament.joinLate')}
        reload={live.reload}
      />
    {:else}
      <p>{t('tournament.membersOnly')}</p>
      <Button variant="primary" href={returningHere('/login')}>{t('auth.signIn')}</Button>
      <Button href={returningHere('/register')}>{t('auth.register')}</Button>
    {/if}
  </section>
{:else if unfinished && refusal}
  <p class="soft">
    {t(refusal === 'error.tournament_full' ? 'tournament.full' : 'tournament.why.closed')}
  </p>
{/if}

{#if dialog === 'withdraw'}
  <FormDialog
    title={t('tournament.withdraw.title')}
    text={t(page.status === 'open' ? 'tournament.withdraw.open' : 'tournament.withdraw.running')}
    action={t('tournament.withdraw')}
    variant="danger"
    run={() => act('withdraw')}
    {onclose}
  />
{:else if dialog === 'result' && match}
  <ResultDialog {page} {match} reload={live.reload} {onclose} />
{/if}

<style>
  section,
  .actions {
    gap: var(--space-3);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  h2 + p:not(:empty) {
    margin-top: var(--space-1);
    font-variant-numeric: tabular-nums;
  }
  .cluster {
    justify-content: space-between;
  }
  .actions:empty {
    display: none;
  }
</style>
