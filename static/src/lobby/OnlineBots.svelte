<!-- @component The bot accounts that can be challenged now. With none, it shows nothing. -->
<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import type { Named } from '../ui/botName';
  import { Resource } from '../ui/resource.svelte';
  import { feed } from './feed.svelte';
  import PlayerRow from './PlayerRow.svelte';

  let { onchallenge }: { onchallenge: (bot: Named) => void } = $props();

  const POLL_MS = 10_000;

  const id = $props.id();
  const online = $derived(feed.lobby?.online);
  const resource = new Resource(() => http.get('/api/bots')).keepFresh(() => online, POLL_MS);
</script>

{#if resource.value?.bots.length}
  <section aria-labelledby={id}>
    <h3 {id}>{t('bots.online')}</h3>
    <p class="soft small">{t('bots.online.text')}</p>
    <ul class="rows">
      {#each resource.value.bots as { player, game_id } (player.username)}
        <PlayerRow
          {player}
          online
          detail={t(game_id ? 'people.playing' : 'bots.free')}
          action={t('lobby.challenge')}
          run={() => onchallenge(player)}
        />
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: var(--text-md);
  }
</style>
