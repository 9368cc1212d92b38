<script lang="ts">
  import { http } from '../api/http';
  import { listOf, t } from '../i18n';
  import ProfileHeader from '../profile/ProfileHeader.svelte';
  import RatingStats from '../profile/RatingStats.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import { dateText } from '../ui/format';
  import LoadError from '../ui/LoadError.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { refOf } from '../ui/playerRef';
  import { Resource } from '../ui/resource.svelte';
  import { profileUrl } from '../ui/urls';
  import Log from './Log.svelte';
  import { bareName, shownName } from '../ui/names';
  import Opponents from './Opponents.svelte';
  import OrganiserButton from './OrganiserButton.svelte';
  import Reports from './Reports.svelte';
  import RulingDialog from './RulingDialog.svelte';
  import type { Dossier, Measure } from './types';

  /** All that a moderator may know about one player, and do about them. */
  let { name }: { name: string } = $props();

  let measure = $state<Measure>();

  /** Once the player is found, the page stays with them whatever their name becomes. */
  let ref: string | undefined;
  const resource = new Resource(async () => {
    const path = { username: ref ?? name };
    const dossier = await http.get('/api/moderation/players/{username}', { path });
    ref = refOf(dossier.profile);
    return dossier;
  });

  function measuresFor({ profile: { suspended, unlisted, guest }, deleted }: Dossier): Measure[] {
    if (deleted) return ['refund'];
    const ofRatings: Measure[] = guest ? [] : [unlisted ? 'relist' : 'unlist', 'refund'];
    return ['warn', 'rename', suspended ? 'unsuspend' : 'suspend', ...ofRatings];
  }
</script>

{#if resource.value}
  {const dossier = $derived(resource.value)}
  {const { profile, suspended_until, cooldown, opponents, reports, log } = $derived(dossier)}
  {const { deleted, former_names } = $derived(dossier)}
  {const own = $derived(profile.player_id === session.me?.player_id)}
  <BannerPage title={t('mod.dossier.title', { name: shownName(profile.username, profile.bot) })}>
    {#snippet banner()}
      <div class="cluster">
        <ProfileHeader profile={{ ...profile, username: bareName(profile.username) }} />
        <div class="cluster">
          <Button size="small" icon="back" href="/moderation">{t('nav.moderation')}</Button>
          {#if !deleted}<Button size="small" icon="user" href={profileUrl(profile.username)}>
              {t('mod.profile')}
            </Button><OrganiserButton {profile} ondone={resource.reload} />{/if}
        </div>
      </div>
      {#if former_names.length}<p class="soft small">
          {t('mod.formerly', { names: listOf(former_names) })}
        </p>{/if}
      {#if !profile.guest && !deleted}<RatingStats standing={profile} />{/if}
    {/snippet}

    {#if deleted}<Notice>{t('mod.deleted')}</Notice>{/if}
    {#if suspended_until}
      <Notice>
        {t('mod.until', {
          date: dateText(suspended_until, { dateStyle: 'long', timeStyle: 'short' }),
        })}
      </Notice>
    {/if}
    {#if cooldown}
      <Notice>
        {t(
          cooldown.seconds_left
            ? `mod.cooldown.${cooldown.reason}`
            : `mod.warned.${cooldown.reason}`,
          {
            minutes: Math.ceil(cooldown.seconds_left / 60),
          },
        )}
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
      <Panel
        title={t('mod.reports')}
        lead={reports.length ? undefined : t(own ? 'mod.reports.own' : 'mod.none')}
      >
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
      player={profile}
      {measure}
      ondone={resource.reload}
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
