<script lang="ts">
  import { describeTable } from '../lobby/choices';
  import { inSeries, seriesScore } from '../lobby/games';
  import { labelledName } from '../ui/botName';
  import { shown } from '../ui/format';
  import TablePicture from './TablePicture.svelte';
  import { clockStopped, statusText, type CorrespondenceTable } from './tables.svelte';
  import { isUrgent } from './time';

  let { table }: { table: CorrespondenceTable } = $props();

  const { game, seat, my_turn, seconds_left, view } = $derived(table);
  const urgent = $derived(
    my_turn && !clockStopped(table) && isUrgent(seconds_left, game.days ?? 1),
  );
</script>

<a class={{ mine: my_turn }} href="/game/{game.game_id}">
  <TablePicture {view} {seat} />
  <span class="grow">
    <b translate="no">{labelledName(shown(game.players[1 - seat]))}</b>
    <span class={['status data', { urgent }]}>{statusText(table)}</span>
    <span class="soft data">
      {inSeries(game) ? seriesScore({ game, seat }) : describeTable(game)}
    </span>
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--surface-hover);
  }
  .mine {
    border-color: var(--brass);
    background: var(--brass-wash);
  }
  .grow {
    display: grid;
    gap: 0.1rem;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .data {
    font-size: var(--text-xs);
  }
  .mine .status {
    font-weight: var(--bold);
  }
  .urgent {
    color: var(--bad);
  }
</style>
