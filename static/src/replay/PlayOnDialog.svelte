<script lang="ts">
  import { untrack } from 'svelte';
  import { requestOrThrow } from '../api/socket.svelte';
  import { t } from '../i18n';
  import { levelHint, levelName, optionsOf } from '../lobby/choices';
  import { gameWithComputer, opponentIn } from '../lobby/games';
  import { preferences } from '../preferences.svelte';
  import { navigate } from '../router.svelte';
  import { ensurePlayer } from '../session.svelte';
  import { nameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Playback } from './playback.svelte';

  let { playback, onclose }: { playback: Playback; onclose: () => void } = $props();

  const { ply, replay } = untrack(() => playback);
  const { game_id, players } = replay.game;
  const paused = $derived(gameWithComputer());
  const starting = new Task();

  let seat = $state(untrack(() => playback.near));

  async function start(): Promise<void> {
    await ensurePlayer();
    const level = preferences.botLevel;
    const started = await requestOrThrow('bot:play_on', { game_id, ply, seat, level });
    navigate(`/game/${started.game_id}`);
  }
</script>

<Dialog title={t('playOn.title')} {onclose}>
  <Segmented
    label={t('playOn.seat')}
    options={players.map((player, value) => ({ value, label: nameOf(player) }))}
    bind:value={seat}
  />
  <Segmented
    label={t('setup.level')}
    options={optionsOf([1, 2, 3, 4], levelName)}
    hint={levelHint(preferences.botLevel)}
    bind:value={preferences.botLevel}
  />
  <p class="soft small">{t('playOn.terms')}</p>
  {#if paused && !starting.busy}<Notice>
      {t('setup.computer.drops', { name: opponentIn(paused).username })}
    </Notice>{/if}
  {#if starting.error}<Notice tone="bad">{starting.message}</Notice>{/if}
  <Button variant="primary" wide busy={starting.busy} onclick={() => starting.run(start)}>
    {t('playOn.open')}
  </Button>
</Dialog>
