<script lang="ts">
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import { bareName, shownName } from '../ui/names';
  import type { Standing } from './types';

  /** The first three places, any of which may be shared. `size` is that of an avatar, in pixels. */
  let { podium, size = 56 }: { podium: Standing[]; size?: number } = $props();

  const places = $derived(
    [1, 2, 3]
      .map((rank) => ({ rank, players: podium.filter((each) => each.rank === rank) }))
      .filter(({ players }) => players.length),
  );
</script>

<ol aria-label={t('tournament.podium')}>
  {#each places as { rank, players } (rank)}
    <li class="place{rank}">
      {#each players as player (player.entrant_id)}
        <Avatar
          player={{ ...player, username: bareName(player.username) }}
          size={(rank === 1 ? 1.25 : players.length > 1 ? 0.6 : 1) * size}
        />
        <b translate="no">{shownName(player.username)}</b>
      {/each}
      <span class="step">{rank}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 0 1 9em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    min-width: 0;
  }
  b {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .step {
    display: grid;
    place-items: center;
    width: 100%;
    height: 1.4em;
    border-radius: 0.3em 0.3em 0 0;
    background: linear-gradient(#eebd96, #d3935f);
    color: var(--ink);
    font-size: 1.6em;
    font-weight: var(--bold);
  }
  .place1 .step {
    height: 2.8em;
    background: linear-gradient(#f6dc98, var(--brass));
  }
  .place2 {
    order: -1;
  }
  .place2 .step {
    height: 2em;
    background: linear-gradient(#e6eeee, #b4c4c7);
  }
</style>
