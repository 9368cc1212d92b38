<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { describeOffer } from './choices';
  import LobbyPanel from './LobbyPanel.svelte';
  import { acceptChallenge } from './play.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import type { Challenge } from './types';

  let { tables, action }: { tables: Challenge[]; action?: Snippet } = $props();
</script>

<LobbyPanel title={t('lobby.tables')} {action}>
  {#if tables.length}
    <ul class="rows">
      {#each tables as table (table.challenge_id)}
        {const row = $derived({ player: table.host, detail: describeOffer(table) })}
        {#if table.host.username === session.me?.username}
          <PlayerRow {...row} action={t('lobby.tables.mine')} href="/join/{table.challenge_id}" />
        {:else}
          <PlayerRow
            {...row}
            primary
            action={t('lobby.tables.join')}
            run={() => acceptChallenge(table.challenge_id)}
          />
        {/if}
      {/each}
    </ul>
  {:else}
    <EmptyState title={t('lobby.tables.empty')} text={t('lobby.tables.empty.text')} />
  {/if}
</LobbyPanel>
