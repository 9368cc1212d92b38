<script lang="ts">
  import { untrack } from 'svelte';
  import { http } from '../api/http';
  import Card from '../cards/Card.svelte';
  import { cardList } from '../cards/names';
  import { t } from '../i18n';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import { Resource } from '../ui/resource.svelte';

  const POLL_MS = 600_000;

  // A guest made while this shows has solved nothing, so only a change of member asks again.
  const member = $derived(session.me?.guest ? undefined : session.me?.username);
  const today = new Resource(() => {
    const known = member ?? untrack(() => session.me);
    return Promise.all([
      http.get('/api/puzzles/daily'),
      known ? http.get('/api/me/puzzles') : null,
    ]);
  }).keepFresh(() => null, POLL_MS);
</script>

{#if today.value}
  {const [{ puzzle_id, goal, turns, position, view, result }, progress] = $derived(today.value)}
  <LobbyPanel title={t('puzzles.daily')}>
    {#snippet action()}
      <Button variant="ghost" size="small" href="/puzzles">{t('puzzles.daily.more')}</Button>
    {/snippet}
    <div class="daily">
      <div class="hand" role="img" aria-label={cardList(position.hands[0])()}>
        {#each position.hands[0] as card (card)}<span><Card {card} /></span>{/each}
      </div>
      <div class="words">
        <b>{t(`puzzles.goal.${goal}`, { count: turns })}</b>
        <p class="soft small">
          {result === 'solved'
            ? t('puzzles.daily.solved')
            : t('puzzles.daily.scores', {
                score: view.scores[0],
                goal: view.goals[0],
                theirScore: view.scores[1],
                theirGoal: view.goals[1],
              })}
          {#if progress?.streak}{t('puzzles.daily.streak', { count: progress.streak })}{/if}
        </p>
      </div>
      <Button href="/puzzles/{puzzle_id}">
        {t(result && result !== 'skipped' ? 'puzzles.daily.again' : 'puzzles.daily.solve')}
      </Button>
    </div>
  </LobbyPanel>
{/if}

<style>
  .daily {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3) var(--space-4);
    padding-block: var(--space-3) var(--space-1);
  }
  .hand {
    display: flex;
    flex: 1 1 15rem;
    justify-content: center;
    min-width: 0;
    gap: var(--space-1);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--table);
  }
  span {
    flex: 0 1 3.7rem;
    min-width: 0;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 4px #0007;
  }
  .words {
    flex: 3 1 10rem;
  }
  b {
    font-size: var(--text-lg);
  }
</style>
