<script lang="ts">
  import type { Profile } from '../api/types';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import { dateText } from '../ui/format';

  let { profile }: { profile: Profile } = $props();

  const presence = $derived(profile.game_id ? 'playing' : profile.online ? 'online' : 'offline');
</script>

<div class="identity">
  <Avatar player={profile} online={profile.online} size={72} />
  <div class="grow">
    <h1>{profile.username}</h1>
    <p class="cluster soft small">
      {#if profile.guest}<Badge>{t('profile.guest')}</Badge>{/if}
      {#if profile.moderator}<Badge tone="brass">{t('profile.moderator')}</Badge>{/if}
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
  h1 {
    overflow-wrap: anywhere;
  }
  p {
    gap: var(--space-1) var(--space-2);
    margin-top: var(--space-1);
  }
</style>
