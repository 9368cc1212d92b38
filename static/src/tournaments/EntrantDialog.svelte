<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { shownName } from '../ui/names';
  import { Resource } from '../ui/resource.svelte';
  import { profileUrl } from '../ui/urls';
  import MatchCard from './MatchCard.svelte';
  import type { Page } from './types';
  import { matchNote, pointsText, tiebreaksOf } from './wording';

  /** One entrant's matches, and their tie-breaks worked out round by round. */
  let { page, entrantId, onclose }: { page: Page; entrantId: number; onclose: () => void } =
    $props();

  const version = $derived(page.version);
  const id = $derived(page.tournament_id);
  const card = new Resource(() => {
    void version;
    const path = { tournament_id: id, entrant_id: entrantId };
    return http.get('/api/tournaments/{tournament_id}/entrants/{entrant_id}', { path });
  });
</script>

<Dialog title={shownName(card.value?.player.username ?? t('common.loading'))} {onclose}>
  <Loaded resource={card}>
    {#snippet children({ player, standing, rounds, matches })}
      {#if standing && matches.length}
        {#if rounds.length}
          <table class="small data">
            <thead class="soft">
              <tr>
                <th scope="col">{t('tournament.card.opponent')}</th>
                <th scope="col">{t('tournament.card.scored')}</th>
                <th scope="col">{t('tournament.card.value')}</th>
                <th scope="col">{t('tournament.card.product')}</th>
              </tr>
            </thead>
            <tbody>
              {#each rounds as { round, kind, opponent, points, value, basis }, index (index)}
                <tr>
                  <th scope="row">
                    {round}. {kind === 'played'
                      ? shownName(opponent ?? '')
                      : t(`tournament.card.${kind}`)}
                    {#if basis === 'own' || basis === 'withdrawn_opponent'}
                      <span class="soft basis">{t(`tournament.card.${basis}`)}</span>
                    {/if}
                  </th>
                  {#each [points, value, points * value] as figure, column (column)}
                    <td>{kind === 'pending' ? '–' : pointsText(figure)}</td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          <ul class="rows">
            {#each matches as match (match.match_id)}
              <li><MatchCard {match} /><span class="soft small">{matchNote(match)}</span></li>
            {/each}
          </ul>
        {/if}
        {#each tiebreaksOf(standing) as key (key)}
          <div>
            <h3>
              {t('tournament.card.total', {
                name: t(`tournament.tiebreak.${key}`),
                value: pointsText(standing[key] ?? 0),
              })}
            </h3>
            <p class="soft small">{t(`tournament.meaning.${key}`)}</p>
          </div>
        {/each}
      {:else}
        <p class="soft">{t('tournament.card.none')}</p>
      {/if}
      {#if player.kind === 'member'}
        <Button icon="user" href={profileUrl(player.username)}>
          {t('tournament.card.profile')}
        </Button>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }
  th,
  td {
    padding: var(--space-1);
    font-weight: 400;
  }
  th:first-child {
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  thead,
  .basis {
    font-size: var(--text-xs);
  }
  .basis {
    display: block;
  }
  h3 {
    font-size: var(--text-md);
  }
</style>
