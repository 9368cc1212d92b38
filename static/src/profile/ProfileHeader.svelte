<script lang="ts">
  import type { Profile } from '../api/types';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import BotLabel from '../ui/BotLabel.svelte';
  import { dateText } from '../ui/format';
  import Icon from '../ui/Icon.svelte';

  /** With `onavatar`, the avatar is a button. */
  let { profile, onavatar }: { profile: Profile; onavatar?: () => void } = $props();

  const presence = $derived(profile.game_id ? 'playing' : profile.online ? 'online' : 'offline');
</script>

<div class="identity">
  {#if onavatar}
    <button aria-label={t('avatar.change')} title={t('avatar.change')} onclick={onavatar}>
      <Avatar player={profile} size={72} />
      <span class="edit"><Icon name="rematch" size="1em" /></span>
    </button>
  {:else}
    <Avatar player={profile} online={profile.online} size={72} />
  {/if}
  <div class="grow">
    <h1>{profile.username}</h1>
    <p class="cluster soft small">
      {#if profile.bot}<BotLabel />{/if}
      {#if profile.guest}<Badge>{t('profile.guest')}</Badge>{/if}
      {#if profile.moderator}<Badge tone="brass">
          {t('profile.moderator')}
        </Badge>{:else if profile.organiser}<Badge tone="brass">{t('organiser.badge')}</Badge>{/if}
      {#if profile.suspended}<Badge tone="bad">{t('profile.suspended')}</Badge>{/if}
      {#if profile.relation?.blocked}<Badge tone="bad">{t('block.done')}</Badge>{/if}
      <span>
        {t(`people.${presence}`)} · {t('profile.joined', {
          date: dateText(profile.created_at, { month: 'short', year: 'numeric' }),
        })}
      </span>
    </p>
  </div>
</div>

<style>
  .identity {
    display: flex;
    flex: 1 1 20rem;
    align-items: center;
    gap: var(--space-4);
    min-width: 0;
  }
  button {
    position: relative;
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  .edit {
    position: absolute;
    inset: auto -0.3rem -0.2rem auto;
    display: flex;
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }
  h1 {
    overflow-wrap: anywhere;
  }
  p {
    gap: var(--space-1) var(--space-2);
    margin-top: var(--space-1);
  }
</style>
