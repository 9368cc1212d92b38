<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Absent from '../people/Absent.svelte';
  import Figures from '../people/Figures.svelte';
  import { gamesIn, sumOf } from '../people/format';
  import GameHistory from '../people/GameHistory.svelte';
  import HeadToHead from '../people/HeadToHead.svelte';
  import Identity from '../people/Identity.svelte';
  import ProfileActions from '../people/ProfileActions.svelte';
  import RatingChart from '../people/RatingChart.svelte';
  import Records from '../people/Records.svelte';
  import { Resource } from '../people/resource.svelte';
  import Showcase from '../people/Showcase.svelte';
  import type { Profile } from '../people/types';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  let { name }: { name: string } = $props();

  const FIRST_RATING = 1500;
  const POLL_MS = 15_000;

  const resource = new Resource(() =>
    http.get<Profile>(`/api/users/${encodeURIComponent(name)}`),
  ).keepFresh(() => session.me, POLL_MS);

  /** A history that goes back to the first game also shows where that game began. */
  function curveOf({ history, rated_games }: Profile) {
    return history.length < rated_games
      ? history
      : [{ at: history[0].at, rating: FIRST_RATING }, ...history];
  }
</script>

{#if resource.value && session.ready}
  {const profile = $derived(resource.value)}
  {const { username, relation } = $derived(profile)}
  {const own = $derived(session.me?.username === username)}
  {const played = $derived(gamesIn(sumOf(profile.records)))}
  <Showcase title={username}>
    {#snippet banner()}
      <div class="top cluster">
        <Identity profile={{ ...profile, online: profile.online || own }} />
        <div class="actions cluster">
          {#if !own}
            <ProfileActions {profile} reload={resource.reload} />
          {:else}
            {#if profile.guest}<Button variant="primary" href={returningHere('/register')}>
                {t('profile.register')}
              </Button>{/if}
            <Button icon="settings" href="/settings">{t('settings.title')}</Button>
          {/if}
        </div>
      </div>
      {#if profile.guest}
        <p class="soft">{t('profile.guest.text')}</p>
      {:else}
        <Figures standing={profile} />
      {/if}
    {/snippet}

    {#if played}
      <div class={['record stack', { charted: profile.history.length }]}>
        {#if profile.history.length}<RatingChart points={curveOf(profile)} />{/if}
        <div class="side stack">
          {#if session.me && relation && gamesIn(relation.head_to_head)}
            <HeadToHead
              viewer={session.me.username}
              name={username}
              score={relation.head_to_head}
            />
          {/if}
          <Records records={profile.records} />
          {#if !profile.guest}<a class="small" href="/rules#ratings">{t('people.ratings')}</a>{/if}
        </div>
        <div id="games"><GameHistory {username} {played} /></div>
      </div>
    {:else}
      <div class="panel">
        {#snippet play()}<Button variant="primary" href="/">{t('people.play')}</Button>{/snippet}
        <EmptyState
          title={t('profile.empty')}
          text={t('profile.empty.text')}
          children={own ? play : undefined}
        />
      </div>
    {/if}
  </Showcase>
{:else}
  <Absent {resource} title={t('profile.missing')} lead={t('profile.missing.text')}>
    <Button variant="primary" href="/leaderboard">{t('nav.leaderboard')}</Button>
  </Absent>
{/if}

<style>
  .top {
    row-gap: var(--space-4);
  }
  .actions {
    gap: var(--space-2);
  }
  a {
    justify-self: center;
  }
  @media (width < 30rem) {
    .actions {
      flex: 1;
      font-size: var(--text-sm);
    }
    .actions > :global(.button) {
      flex: auto;
      padding-inline: 0.6em;
    }
  }
  @media (width >= 56rem) {
    .stack {
      gap: var(--space-5);
    }
    .record {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
    .charted {
      grid-template-rows: auto 1fr;
    }
    .side {
      grid-area: 1 / 2 / -1;
    }
  }
</style>
