<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import { ratingText, rdOf, winRateText } from '../ui/format';
  import LadderTable from './LadderTable.svelte';
  import { ratingMoved, signed } from './movement';
  import RankMovement from './RankMovement.svelte';
  import RankProgress from './RankProgress.svelte';

  interface Props {
    /** Players who are all ranked, or who are all still to be. */
    rows: Standing[];
    online: string[];
    /** Whether each row follows the one above it, as the results of a search do not. */
    consecutive?: boolean;
    explain: () => void;
  }

  let { rows, online, consecutive = false, explain }: Props = $props();

  const ranked = $derived(rows[0].rank !== null);

  const summary = (row: Standing) => t('leaderboard.summary', { won: winRateText(row) });
  const gap = (index: number) =>
    index ? Math.round(rows[index - 1].rating) - Math.round(rows[index].rating) : '';
</script>

<LadderTable {rows} {online} {summary}>
  {#snippet headings()}
    {#if ranked}<th class="week">{t('leaderboard.week')}</th>{/if}
    <th class="rating">{t('people.rating')}</th>
    {#if consecutive}<th class="wide">{t('leaderboard.gap')}</th>{/if}
    <th class="rd">
      <button aria-haspopup="dialog" onclick={explain}>{t('people.rd')}<Icon name="help" /></button>
    </th>
    <th class="wide">{t('games.title')}</th>
    <th class="wide">{t('people.winRate')}</th>
    {#if !ranked}<th class="needed">{t('leaderboard.toGo')}</th>{/if}
  {/snippet}
  {#snippet cells(row, index)}
    {#if ranked}
      {const moved = $derived(ratingMoved(row))}
      <td class="week">
        <div><RankMovement standing={row} /></div>
        {#if moved}<div class="soft">{signed(moved)}</div>{/if}
      </td>
    {/if}
    <td><b>{ratingText(row)}</b></td>
    {#if consecutive}<td class="wide soft">{gap(index)}</td>{/if}
    <td class="soft">{rdOf(row)}</td>
    <td class="wide soft">{row.rated_games}</td>
    <td class="wide soft">{winRateText(row)}</td>
    {#if !ranked}
      <td class="needed">
        <div>
          {t('leaderboard.about', { count: row.games_needed })}
          <RankProgress standing={row} />
        </div>
      </td>
    {/if}
  {/snippet}
</LadderTable>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: end;
    gap: 0.2em;
    min-width: var(--tap);
    min-height: var(--tap);
    margin-block: -0.75rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--link);
  }
  .week div {
    font-size: 0.75rem;
    line-height: 1.25;
  }
  th.rating:is(:lang(de), :lang(uk)) {
    width: clamp(4.1rem, 9vw, 6rem);
  }
  th.needed {
    width: clamp(5.6rem, 16vw, 10rem);
  }
  .needed div {
    display: grid;
    justify-items: end;
    font-size: var(--text-xs);
    line-height: 1.25;
    white-space: normal;
  }
  /* The names need the room more. */
  @media (width < 24rem) {
    .week {
      display: none;
    }
  }
</style>
