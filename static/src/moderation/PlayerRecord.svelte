<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import ProfileHeader from '../profile/ProfileHeader.svelte';
  import RatingStats from '../profile/RatingStats.svelte';
  import { navigate } from '../router.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import { dateText } from '../ui/format';
  import LoadError from '../ui/LoadError.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { profileUrl } from '../ui/urls';
  import Log from './Log.svelte';
  import Opponents from './Opponents.svelte';
  import Reports from './Reports.svelte';
  import RulingDialog from './RulingDialog.svelte';
  import type { Dossier, Measure } from './types';
  import { playerRecordUrl } from './urls';

  /** All that a moderator may know about one player, and do about them. */
  let { name }: { name: string } = $props();

  let measure = $state<Measure>();

  const resource = new Resource(() =>
    http.get('/api/moderation/players/{username}', { path: { username: name } }),
  );

  function measuresFor({ profile: { suspended, unlisted, guest } }: Dossier): Measure[] {
    const ofRatings: Measure[] = guest ? [] : [unlisted ? 'relist' : 'unlist', 'refund'];
    return ['warn', 'rename', suspended ? 'unsuspend' : 'suspend', ...ofRatings];
  }

  function ruled(username: string): unknown {
    return username === name
      ? resource.reload()
      : navigate(playerRecordUrl(username), { replace: true });
  }
</script>

{#if resource.value}
  {const dossier = $derived(resource.value)}
  {const { profile, suspended_until, cooldown, opponents, reports, log } = $derived(dossier)}
  <BannerPage title="{t('mod.dossier')}: {profile.username}">
    {#snippet banner()}
      <div class="cluster">
        <ProfileHeader {profile} />
        <div class="cluster">
          <Button size="small" icon="back" href="/moderation">{t('nav.moderation')}</Button>
          <Button size="small" icon="user" href={profileUrl(profile.username)}>
            {t('mod.profile')}
          </Button>
        </div>
      </div>
      {#if !profile.guest}<RatingStats standing={profile} />{/if}
    {/snippet}

    {#if suspended_until}
      <Notice>
        {t('mod.until', {
          date: dateText(suspended_until, { dateStyle: 'long', timeStyle: 'short' }),
        })}
      </Notice>
    {/if}
    {#if cooldown}
      <Notice>
        {t(cooldown.seconds_left ? 'mod.cooldown' : 'mod.warned', {
          reason: t(`banner.lapse.${cooldown.reason}`),
          minutes: Math.ceil(cooldown.seconds_left / 60),
        })}
      </Notice>
    {/if}
    <Columns>
      <Panel title={t('mod.actions')} lead={profile.moderator ? t('mod.immune') : undefined}>
        {#if !profile.moderator}
          <div class="measures cluster">
            {#each measuresFor(dossier) as each, place (place)}
              <Button
                size="small"
                variant={each === 'suspend' ? 'danger' : 'secondary'}
                onclick={() => (measure = each)}
              >
                {t(`mod.${each}`)}
              </Button>
            {/each}
          </div>
        {/if}
      </Panel>
      <Panel title={t('mod.reports')} lead={reports.length ? undefined : t('mod.none')}>
        {#if reports.length}<Reports named={false} {reports} reload={resource.reload} />{/if}
      </Panel>
      <Panel title={t('mod.log')} lead={log.length ? undefined : t('mod.none')}>
        {#if log.length}<Log entries={log} />{/if}
      </Panel>
      {#snippet after()}
        <Panel title={t('mod.opponents')} lead={opponents.length ? undefined : t('mod.none')}>
          {#if opponents.length}
            <Opponents name={profile.username} {opponents} />
          {/if}
        </Panel>
      {/snippet}
    </Columns>
  </BannerPage>
  {#if measure}<RulingDialog
      name={profile.username}
      {measure}
      ondone={ruled}
      onclose={() => (measure = undefined)}
    />{/if}
{:else}
  <LoadError {resource} title={t('profile.missing')} lead={t('profile.missing.text')}>
    <Button variant="primary" href="/moderation">{t('nav.moderation')}</Button>
  </LoadError>
{/if}

<style>
  .measures {
    gap: var(--space-2);
  }
  .measures > :global(.button) {
    flex: auto;
  }
</style>
