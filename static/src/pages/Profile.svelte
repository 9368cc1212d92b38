<script lang="ts">
  import { http } from '../api/http';
  import type { Profile } from '../api/types';
  import { t } from '../i18n';
  import Accuracy from '../profile/Accuracy.svelte';
  import AvatarDialog from '../profile/AvatarDialog.svelte';
  import { followPlayer } from '../profile/follow.svelte';
  import GameHistory from '../profile/GameHistory.svelte';
  import HeadToHead from '../profile/HeadToHead.svelte';
  import ProfileActions from '../profile/ProfileActions.svelte';
  import ProfileHeader from '../profile/ProfileHeader.svelte';
  import RatingChart from '../profile/RatingChart.svelte';
  import RatingStats from '../profile/RatingStats.svelte';
  import Records from '../profile/Records.svelte';
  import { unratedStats } from '../profile/stats';
  import StatTiles from '../profile/StatTiles.svelte';
  import TopPlaces from '../profile/TopPlaces.svelte';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { gamesIn, sumOf } from '../ui/format';
  import LoadError from '../ui/LoadError.svelte';

  let { name }: { name: string } = $props();

  const FIRST_RATING = 1500;
  const POLL_MS = 15_000;

  let choosingAvatar = $state(false);

  const resource = followPlayer(
    () => name,
    (username) => http.get('/api/users/{username}', { path: { username } }),
  ).keepFresh(() => session.me, POLL_MS);

  /** A history that goes back to the first game also shows where that game began. */
  function curveOf({ history, rated_games }: Profile) {
    return !history.length || history.length < rated_games
      ? history
      : [{ at: history[0].at, rating: FIRST_RATING }, ...history];
  }
</script>

{#if resource.value && session.ready}
  {const profile = $derived(resource.value)}
  {const { username, relation } = $derived(profile)}
  {const own = $derived(session.me?.username === username)}
  {const played = $derived(gamesIn(sumOf(profile.records)))}
  {const chooseAvatar = $derived(own && !profile.guest ? () => (choosingAvatar = true) : undefined)}
  <BannerPage title={labelledName(profile)}>
    {#snippet banner()}
      <div class="top cluster">
        <ProfileHeader
          profile={own ? { ...profile, online: true, avatar: session.me?.avatar ?? null } : profile}
          onavatar={chooseAvatar}
        />
        <div class="actions cluster">
          {#if !own}
            <ProfileActions {profile} reload={resource.reload} />
          {:else}
            {#if profile.guest}<Button variant="primary" href={returningHere('/register')}>
                {t('profile.register')}
              </Button>{/if}
            {#if chooseAvatar && !session.me?.avatar}<Button icon="user" onclick={chooseAvatar}>
                {t('avatar.choose')}
              </Button>{/if}
            <Button icon="settings" href="/settings">{t('settings.title')}</Button>
          {/if}
        </div>
      </div>
      {#if profile.rated_games}
        <RatingStats standing={profile} />
      {:else if played}
        <StatTiles stats={unratedStats(profile)} />
      {/if}
      {#if profile.guest}
        <p class="soft">{t('profile.guest.text')}</p>
      {:else if profile.bot}
        <p class="soft">{t('bots.profile')}</p>
      {:else if played && !profile.rated_games}
        <p class="soft small">{t(own ? 'profile.unrated.own' : 'profile.unrated')}</p>
      {/if}
    {/snippet}

    {#if played}
      {const curve = $derived(curveOf(profile))}
      <div class={['record stack', { charted: curve.length > 1 }]}>
        {#if curve.length > 1}<RatingChart points={curve} />{/if}
        <div class="side stack">
          {#if session.me && relation && gamesIn(relation.head_to_head)}
            <HeadToHead me={session.me} {profile} {relation} />
          {/if}
          <TopPlaces {username} />
          <Accuracy {username} />
          <Records records={profile.records} />
          {#if !profile.guest}<a class="small" href="/rules#ratings">{t('people.ratings')}</a>{/if}
        </div>
        <div id="games"><GameHistory {username} {played} /></div>
      </div>
    {:else}
      <!-- A night with real cards gives places, and no games. -->
      <TopPlaces {username} />
      <div class="panel">
        {#snippet play()}<Button variant="primary" href="/">{t('people.play')}</Button>{/snippet}
        <EmptyState
          title={t('profile.empty')}
          text={t('profile.empty.text')}
          children={own ? play : undefined}
        />
      </div>
    {/if}
  </BannerPage>
  {#if choosingAvatar && session.me}<AvatarDialog
      me={session.me}
      onclose={() => (choosingAvatar = false)}
    />{/if}
{:else}
  <LoadError {resource} title={t('profile.missing')} lead={t('profile.missing.text')}>
    <Button variant="primary" href="/leaderboard">{t('nav.leaderboard')}</Button>
  </LoadError>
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
