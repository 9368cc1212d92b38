<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import Badge from '../ui/Badge.svelte';
  import Text from '../ui/Text.svelte';
  import { feed } from './feed.svelte';

  /** The heading of the lobby, whose id is `lobby`, with how many are here. */
  let { children }: { children: Snippet } = $props();

  const { lobby } = $derived(feed);
</script>

<div class="cluster">
  <h2 id="lobby">{t('lobby.title')}</h2>
  <p class="cluster">
    {#if lobby}
      <Badge tone={lobby.online ? 'good' : 'plain'}>
        <Text text={t('lobby.online', { count: lobby.online })} />
      </Badge>
      <Badge tone={lobby.seeking ? 'brass' : 'plain'}>
        <Text text={t('lobby.seeking', { count: lobby.seeking })} />
      </Badge>
    {/if}
    {#if site.club.chat_url}
      <a class="small" href={site.club.chat_url} target="_blank" rel="noopener noreferrer">
        {t('club.chat')}
      </a>
    {/if}
  </p>
  {@render children()}
</div>

<style>
  p {
    flex: 999 1 auto;
    gap: var(--space-2);
  }
</style>
