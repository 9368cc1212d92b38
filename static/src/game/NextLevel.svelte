<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { levelName } from '../lobby/choices';
  import { playComputer } from '../lobby/play.svelte';
  import { preferences } from '../preferences.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { nextLevel } from './nextLevel';
  import type { Snapshot } from './types';

  /** After a run of wins or losses against the computer, offers the next level up or down. */
  let { game }: { game: Snapshot } = $props();

  // These change only when their values do, unlike the snapshot that they are read from.
  const gameId = $derived(game.game_id);
  const username = $derived(game.players[game.seat!].username);
  const history = new Resource(() => {
    void gameId;
    return http.get('/api/users/{username}/games', {
      path: { username },
      query: { category: 'computer' },
    });
  });
  const next = $derived(nextLevel(gameId, history.value?.games ?? []));

  async function play(level: number): Promise<void> {
    await playComputer(level, game.rules);
    preferences.botLevel = level;
  }
</script>

<div role="status">
  {#if next}
    <p>
      <span>{t(next.harder ? 'nextLevel.harder' : 'nextLevel.easier')}</span>
      <ActionButton size="small" run={() => play(next.level)}>
        {t('nextLevel.play', { name: levelName(next.level) })}
      </ActionButton>
    </p>
  {/if}
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em 0.7em;
    margin-top: 0.2em;
    color: var(--accent-text);
    font-family: var(--font);
    font-weight: var(--bold);
  }
</style>
