<script lang="ts">
  import { t } from '../i18n';
  import { joinParts } from '../lobby/choices';
  import { navigate } from '../router.svelte';
  import Bracket from '../tournaments/Bracket.svelte';
  import { termsText } from '../tournaments/calendar/wording';
  import RulingDialog from '../tournaments/direct/RulingDialog.svelte';
  import { LiveTournament } from '../tournaments/live.svelte';
  import NextStep from '../tournaments/NextStep.svelte';
  import Pairings from '../tournaments/Pairings.svelte';
  import Podium from '../tournaments/Podium.svelte';
  import Sharing from '../tournaments/Sharing.svelte';
  import Standings from '../tournaments/Standings.svelte';
  import Status from '../tournaments/Status.svelte';
  import { actText, isKnockout } from '../tournaments/wording';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import LoadError from '../ui/LoadError.svelte';
  import { shownName } from '../ui/names';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import RelativeTime from '../ui/RelativeTime.svelte';

  let { id }: { id: string } = $props();

  const NOTICES_SHOWN = 2;
  const ACTS_SHOWN = 5;

  const live = new LiveTournament(() => id);

  let allActs = $state(false);

  // A join code leads to the address that notifications use, so that being here reads them.
  const address = $derived(
    live.resource.value && `/tournaments/${live.resource.value.tournament_id}`,
  );
  $effect(() => {
    if (address && id !== live.resource.value?.tournament_id) navigate(address, { replace: true });
  });
</script>

{#if live.resource.value && id === live.resource.value.tournament_id}
  {const page = $derived(live.resource.value)}
  {const over = $derived(page.status === 'over')}
  {const directs = $derived(page.viewer.directs)}
  <BannerPage title={page.name}>
    {#snippet banner()}
      <div class="top">
        <div class="about">
          <h1 translate="no">{page.name}</h1>
          <Status {live} {page} />
          <p class="soft small data">
            {joinParts(
              termsText(page),
              !page.rated && !page.real_cards && t('lobby.unrated'),
              page.director && t('tournament.director', { name: shownName(page.director) }),
            )}
          </p>
          {#if page.description}<p class="description">{page.description}</p>{/if}
        </div>
        <div class="stack">
          {#if over && page.podium.length}<Podium podium={page.podium} />{/if}
          <NextStep {live} {page} />
        </div>
      </div>
    {/snippet}

    {#if live.resource.error}<Notice tone="bad">{t('tournament.stale')}</Notice>{/if}
    {#each page.notices.slice(0, NOTICES_SHOWN) as { id, text, at } (id)}
      <Notice><b class="description">{text}</b> <RelativeTime {at} /></Notice>
    {/each}
    <Columns>
      {#snippet before()}
        {#if directs && page.status !== 'cancelled'}
          {#await import('../tournaments/direct/DirectorPanel.svelte') then { default: DirectorPanel }}
            <DirectorPanel {page} reload={live.reload} />
          {:catch error}
            <ErrorState {error} retry={() => location.reload()} />
          {/await}
        {/if}
      {/snippet}
      {#if page.matches_total && !over}<Pairings {live} {page} />{/if}
      {#if isKnockout(page) && page.standings_total > 1 && page.status !== 'cancelled'}
        <Bracket {live} {page} />
      {/if}
      <Standings {page} />
      {#if page.matches_total && over}<Pairings {live} {page} />{/if}
      {#snippet after()}
        <div class="stack">
          {#if page.status !== 'cancelled'}<Sharing {page} />{/if}
          {#if page.acts.length}
            <Panel title={t('tournament.acts')}>
              <ul class="rows small">
                {#each allActs ? page.acts : page.acts.slice(0, ACTS_SHOWN) as act (act.id)}
                  <li>
                    <span class="grow description">{actText(act)}</span><RelativeTime at={act.at} />
                  </li>
                {/each}
              </ul>
              {#if page.acts.length > ACTS_SHOWN}
                <Button size="small" aria-expanded={allActs} onclick={() => (allActs = !allActs)}>
                  {t(allActs ? 'places.fewer' : 'places.more')}
                </Button>
              {/if}
            </Panel>
          {/if}
        </div>
      {/snippet}
    </Columns>
    <RulingDialog {live} {page} />
  </BannerPage>
{:else}
  <LoadError
    resource={live.resource}
    title={t('tournament.missing')}
    lead={t('tournament.missing.text')}
  >
    <Button variant="primary" href="/tournaments">{t('tournament.all')}</Button>
  </LoadError>
{/if}

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4) var(--space-6);
  }
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  h1,
  .description {
    overflow-wrap: anywhere;
  }
  .description {
    white-space: pre-line;
  }
  @media (width >= 56rem) {
    .top {
      grid-template-columns: minmax(0, 1fr) 28rem;
    }
  }
</style>
