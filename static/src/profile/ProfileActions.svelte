<script lang="ts">
  import type { Profile } from '../api/types';
  import { befriend, block, unblock, unfriend } from '../friends/relations';
  import RemoveFriend from '../friends/RemoveFriend.svelte';
  import { t } from '../i18n';
  import ChallengeDialog from '../lobby/ChallengeDialog.svelte';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { refOf } from '../ui/playerRef';
  import ReportDialog from './ReportDialog.svelte';

  /** What the viewer can do about somebody else. */
  let { profile, reload }: { profile: Profile; reload: () => Promise<void> } = $props();

  let dialog = $state<'challenge' | 'unfriend' | 'block' | 'report'>();

  const name = $derived(profile.username);
  const blocked = $derived(profile.relation?.blocked);
  const friendship = $derived(profile.relation?.friendship ?? 'none');
  const reachable = $derived(!blocked && !profile.suspended);
  const onclose = () => (dialog = undefined);
</script>

{#if profile.game_id}
  <Button variant="primary" icon="eye" href="/game/{profile.game_id}">{t('lobby.watch')}</Button>
{:else if reachable}
  <Button variant="primary" icon="swords" onclick={() => (dialog = 'challenge')}>
    {t('lobby.challenge')}
  </Button>
{/if}

{#if blocked}
  <ActionButton run={() => unblock(name).then(reload)}>{t('block.undo')}</ActionButton>
{:else if friendship === 'friends'}
  <Button icon="check" onclick={() => (dialog = 'unfriend')}>{t('nav.friends')}</Button>
{:else if reachable && !profile.guest}
  {#if session.me?.guest === false}
    <ActionButton
      icon={friendship === 'sent' ? 'close' : 'userPlus'}
      run={() => (friendship === 'sent' ? unfriend : befriend)(name).then(reload)}
    >
      {t(`profile.friend.${friendship}`)}
    </ActionButton>
  {:else}
    <Button icon="userPlus" href={returningHere(session.me ? '/register' : '/login')}>
      {t('profile.friend.none')}
    </Button>
  {/if}
{/if}

{#if session.me}
  <div>
    {#if !blocked}<Button
        variant="ghost"
        icon="block"
        label={t('block.action')}
        onclick={() => (dialog = 'block')}
      />{/if}
    <Button
      variant="ghost"
      icon="flag"
      label={t('report.action')}
      onclick={() => (dialog = 'report')}
    />
    {#if session.me.moderator}
      <Button
        variant="ghost"
        icon="shield"
        label={t('mod.dossier')}
        href="/moderation?player={refOf(profile)}"
      />
    {/if}
  </div>
{/if}

{#if dialog === 'challenge'}
  <ChallengeDialog opponent={profile} {onclose} />
{:else if dialog === 'unfriend'}
  <RemoveFriend friend={profile} ondone={reload} {onclose} />
{:else if dialog === 'block'}
  <FormDialog
    title={t('block.title', { name: labelledName(profile) })}
    text="{t('block.text')} {t('block.queue')}"
    action={t('block.action')}
    variant="danger"
    run={() => block(refOf(profile)).then(reload)}
    {onclose}
  />
{:else if dialog === 'report'}
  <ReportDialog
    player={profile}
    onclose={() => {
      onclose();
      void reload();
    }}
  />
{/if}

<style>
  div {
    display: flex;
  }
</style>
