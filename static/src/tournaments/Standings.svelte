<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import BotLabel from '../ui/BotLabel.svelte';
  import { bareName } from '../ui/names';
  import { hasNickname } from '../ui/nicknames';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import EntrantDialog from './EntrantDialog.svelte';
  import Stepper from './Stepper.svelte';
  import type { Page } from './types';
  import { isKnockout, pointsText, tiebreaksOf } from './wording';

  /** The entrants by seed, and after the start by place. A name opens how that place comes about. */
  let { page }: { page: Page } = $props();

  const PAGE_SIZE = 100;

  let number = $state(1);
  let opened = $state<number>();

  const version = $derived(page.version);
  const id = $derived(page.tournament_id);
  const later = new Resource(async () => {
    if (number === 1) return null;
    void version;
    const [path, query] = [{ tournament_id: id }, { page: number }];
    return http.get('/api/tournaments/{tournament_id}/standings', { path, query });
  });

  const rows = $derived(later.value?.standings ?? page.standings);
  const begun = $derived(page.started_at !== null);
  const tiebreaks = $derived(begun ? tiebreaksOf(rows[0]) : []);
  const knockout = $derived(isKnockout(page));
</script>

<Panel
  title={t(begun ? 'tournament.standings' : 'tournament.entrants')}
  lead={begun ? t(`tournament.order.${page.format}`) : undefined}
>
  {#if rows.length}
    <table class={{ crowded: tiebreaks.length > 0 }}>
      <thead class="soft data">
        <tr>
          <th scope="col">{t(begun ? 'people.rank' : 'tournament.seed')}</th>
          <th scope="col" class="player">{t('tournament.player')}</th>
          <th scope="col">
            {t(!begun ? 'people.rating' : knockout ? 'tournament.won' : 'tournament.points')}
          </th>
          {#each tiebreaks as key (key)}
            <th scope="col">
              <abbr title={t(`tournament.tiebreak.${key}`)}>{t(`tournament.short.${key}`)}</abbr>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.entrant_id)}
          {const username = $derived(bareName(row.username))}
          <tr class={{ own: row.entrant_id === page.viewer.entry?.entrant_id }}>
            <td class="data">{begun ? row.rank : (row.seed ?? row.rank)}</td>
            <th scope="row" class="player">
              <button onclick={() => (opened = row.entrant_id)}>
                <span class="face"><Avatar player={{ ...row, username }} size={28} /></span>
                <span class="who">
                  <b translate="no">{username}</b>
                  {#if row.bot}<BotLabel />{/if}
                  {#if hasNickname(row)}<Badge>{t('player.guest')}</Badge>{/if}
                  {#if row.status !== 'active' && !(row.status === 'paused' && page.status === 'over')}
                    <Badge>{t(`tournament.entrant.${row.status}`)}</Badge>
                  {:else if !begun && row.checked_in}
                    <Badge tone="good">{t('tournament.checkedIn')}</Badge>
                  {/if}
                </span>
              </button>
            </th>
            <td class="data">
              {#if begun}<b>
                  {knockout ? row.record[0] : pointsText(row.points)}
                </b>{:else}{row.rating ?? '–'}{/if}
            </td>
            {#each tiebreaks as key (key)}<td class="soft small data">
                {pointsText(row[key] ?? 0)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <Stepper
      last={Math.ceil(page.standings_total / PAGE_SIZE)}
      text={t('people.page', { page: number })}
      bind:value={number}
    />
  {:else}
    <p class="soft">{t('tournament.nobody')}</p>
  {/if}
</Panel>

{#if opened}<EntrantDialog {page} entrantId={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }
  thead {
    font-size: var(--text-xs);
  }
  th,
  td {
    padding: 0 clamp(0.2rem, 1.2vw, 0.75rem);
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .own {
    background: var(--brass-wash);
  }
  .player {
    width: 100%;
    max-width: 0;
    text-align: start;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--tap);
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    text-align: start;
  }
  .face {
    display: contents;
  }
  @media (width < 26rem) {
    .crowded .face {
      display: none;
    }
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-1);
    min-width: 0;
  }
  .who b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  button:hover b {
    text-decoration: underline;
  }
</style>
