<script lang="ts">
  import { gamesIn, winRateText } from '../ui/format';
  import ScoreBar from '../ui/ScoreBar.svelte';
  import { profileUrl } from '../ui/urls';
  import { isDeleted, shownName } from '../ui/names';
  import type { Dossier } from './types';
  import { playerRecordUrl } from './urls';

  /** Each bar's length is its number of games, so that a pair who meet too often stand out. */
  let { name, opponents }: { name: string; opponents: Dossier['opponents'] } = $props();

  /** Their games against each other. A deleted account has no profile, but has its record. */
  function urlOf(username: string): string {
    return isDeleted(name) || isDeleted(username)
      ? playerRecordUrl({ username })
      : `${profileUrl(name)}?opponent=${encodeURIComponent(username)}`;
  }

  const most = $derived(Math.max(...opponents.map(gamesIn)));
</script>

<ul class="rows">
  {#each opponents as score (score.username)}
    <li>
      <a href={urlOf(score.username)}>{shownName(score.username)}</a>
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
