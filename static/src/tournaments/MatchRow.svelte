<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { joinParts } from '../lobby/choices';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import { shownName } from '../ui/names';
  import MatchActions from './direct/MatchActions.svelte';
  import type { LiveTournament } from './live.svelte';
  import MatchCard from './MatchCard.svelte';
  import type { Match, Page } from './types';
  import { matchNote } from './wording';

  let { live, page, match }: { live: LiveTournament; page: Page; match: Match } = $props();

  const score = $derived(live.scores[match.match_id]);
  // In a large field some matches have no running score, so nobody can tell.
  const seatEmpty = $derived(
    score ? score.status === 'waiting' : page.open_matches > page.matches.length,
  );
  const side = $derived(match.entrant_ids.indexOf(page.viewer.entry?.entrant_id ?? 0));
  const gameId = $derived(match.game_ids.at(-1));
  const arranging = $derived(
    page.league && page.status === 'running' && match.status === 'waiting',
  );
  const note = $derived(
    joinParts(
      !!match.table && t('tournament.match.table', { table: match.table }),
      arranging && match.ready.some(Boolean)
        ? t('tournament.match.ready', {
            name: shownName(match.players[Number(!match.ready[0])] ?? ''),
          })
        : matchNote(match),
    ),
  );

  async function setReady(ready: boolean): Promise<void> {
    const route = '/api/tournaments/{tournament_id}/matches/{match_id}/ready';
    const path = { tournament_id: page.tournament_id, match_id: match.match_id };
    await (ready ? http.post(route, { path }) : http.delete(route, { path }));
    await live.reload();
  }
</script>

<li class={{ own: side >= 0 }}>
  <div class="line">
    <MatchCard {match} {score} />
    {#if arranging && side >= 0}
      {const ready = $derived(match.ready[side])}
      <ActionButton
        size="small"
        variant={ready ? 'secondary' : 'primary'}
        run={() => setReady(!ready)}
      >
        {t(ready ? 'tournament.notReady' : 'tournament.ready')}
      </ActionButton>
    {:else if gameId && match.status === 'playing'}
      <Button size="small" variant={side < 0 ? 'secondary' : 'primary'} href="/game/{gameId}">
        {t(side < 0 ? 'lobby.watch' : 'lobby.resume')}
      </Button>
    {:else if gameId && match.result === 'played'}
      <Button
        variant="ghost"
        icon="right"
        label={t('tournament.match.open')}
        href="/game/{gameId}"
      />
    {/if}
  </div>
  {#if note}<p class="soft data">{note}</p>{/if}
  <MatchActions {live} {page} {match} {seatEmpty} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .own {
    border-color: var(--brass-text);
    box-shadow: inset 3px 0 var(--brass-text);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    font-size: var(--text-xs);
  }
</style>
