<script lang="ts">
  import { gamesIn, winRateText } from '../ui/format';
  import ScoreBar from '../ui/ScoreBar.svelte';
  import { profileUrl } from '../ui/urls';
  import type { Dossier } from './types';

  /** Each bar's length is its number of games, so that a pair who meet too often stand out. */
  let { name, opponents }: { name: string; opponents: Dossier['opponents'] } = $props();

  const most = $derived(Math.max(...opponents.map(gamesIn)));
</script>

<ul class="rows">
  {#each opponents as score (score.username)}
    <li>
      <a href="{profileUrl(name)}?opponent={encodeURIComponent(score.username)}">
        {score.username}
      </a>
      <b>{winRateText(score)}</b>
      <ScoreBar {score} length={gamesIn(score) / most} />
    </li>
  {/each}
</ul>

<style>
  ul.rows li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 9.5rem;
    padding-block: var(--space-2);
    font-size: var(--text-sm);
  }
  a {
    overflow: hidden;
    line-height: 2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
