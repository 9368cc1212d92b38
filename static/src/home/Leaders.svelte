<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import Place from '../leaderboard/Place.svelte';
  import RankMovement from '../leaderboard/RankMovement.svelte';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { ratingText } from '../ui/format';
  import PlayerName from '../ui/PlayerName.svelte';

  interface Props {
    leaders: Standing[];
    own?: Standing;
    online: string[];
  }

  /** The top of the leaderboard, and the viewer's own place if it is further down. */
  let { leaders, own, online }: Props = $props();

  const isOwn = ({ username }: Standing) => username === own?.username;
  const rows = $derived(own?.rank && !leaders.some(isOwn) ? [...leaders, own] : leaders);
</script>

{#if leaders.length}
  <LobbyPanel title={t(leaders[0].rank ? 'dashboard.leaders' : 'dashboard.leaders.rising')}>
    {#snippet action()}
      <Button variant="ghost" size="small" href="/leaderboard">{t('dashboard.leaders.all')}</Button>
    {/snippet}
    <ol class="rows">
      {#each rows as row (row.username)}
        <li class={{ own: isOwn(row) }}>
          {#if row.rank}<Place rank={row.rank} />{/if}
          <Avatar player={row} size={32} online={online.includes(row.username)} />
          <div class="grow"><PlayerName player={{ username: row.username }} /></div>
          <RankMovement standing={row} />
          <b class="data">{ratingText(row)}</b>
        </li>
      {/each}
    </ol>
  </LobbyPanel>
{/if}

<style>
  ol > li {
    gap: 0.6rem;
    margin-inline: -0.5rem;
    padding: 0.55rem 0.5rem;
  }
  ol > li + li {
    border: 0;
  }
  ol {
    padding-top: var(--space-1);
  }
  .own {
    border-radius: var(--radius);
    background: var(--brass-wash);
  }
</style>
