<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Absent from '../people/Absent.svelte';
  import { profileUrl } from '../people/address';
  import Columns from '../people/Columns.svelte';
  import Figures from '../people/Figures.svelte';
  import { dateText } from '../people/format';
  import Identity from '../people/Identity.svelte';
  import Panel from '../people/Panel.svelte';
  import { Resource } from '../people/resource.svelte';
  import Showcase from '../people/Showcase.svelte';
  import { navigate } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { dossierUrl } from './address';
  import Log from './Log.svelte';
  import Opponents from './Opponents.svelte';
  import Reports from './Reports.svelte';
  import RulingDialog from './RulingDialog.svelte';
  import type { Dossier, Measure } from './types';

  /** All that a moderator may know about one player, and do about them. */
  let { name }: { name: string } = $props();

  let measure = $state<Measure>();

  const resource = new Resource(() =>
    http.get<Dossier>(`/api/moderation/players/${encodeURIComponent(name)}`),
  );

  function measuresFor({ profile: { suspended, unlisted, guest } }: Dossier): Measure[] {
    const ofRatings: Measure[] = guest ? [] : [unlisted ? 'relist' : 'unlist', 'refund'];
    return ['warn', 'rename', suspended ? 'unsuspend' : 'suspend', ...ofRatings];
  }

  function ruled(username: string): unknown {
    return username === name
      ? resource.reload()
      : navigate(dossierUrl(username), { replace: true });
  }
</script>

{#if resource.value}
  {const dossier = $derived(resource.value)}
  {const { profile, suspended_until, cooldown, opponents, reports, log } = $derived(dossier)}
  <Showcase title="{t('mod.dossier')}: {profile.username}">
    {#snippet banner()}
      <div class="cluster">
        <Identity {profile} />
        <div class="cluster">
          <Button size="small" icon="back" href="/moderation">{t('nav.moderation')}</Button>
          <Button size="small" icon="user" href={profileUrl(profile.username)}>
            {t('mod.profile')}
          </Button>
        </div>
      </div>
      {#if !profile.guest}<Figures standing={profile} />{/if}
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
          reason: t(`call.lapse.${cooldown.reason}`),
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
  </Showcase>
  {#if measure}<RulingDialog
      name={profile.username}
      {measure}
      ondone={ruled}
      onclose={() => (measure = undefined)}
    />{/if}
{:else}
  <Absent {resource} title={t('profile.missing')} lead={t('profile.missing.text')}>
    <Button variant="primary" href="/moderation">{t('nav.moderation')}</Button>
  </Absent>
{/if}

<style>
  .measures {
    gap: var(--space-2);
  }
  .measures > :global(.button) {
    flex: auto;
  }
</style>
