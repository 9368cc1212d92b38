<script lang="ts">
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import type { Named } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { levelHint, levelName, optionsOf } from './choices';
  import { gameWithComputer, opponentIn } from './games';
  import { playComputer } from './play.svelte';
  import RulesChoice from './RulesChoice.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const paused = $derived(gameWithComputer());
  const starting = new Task();

  let challenged = $state<Named>();
</script>

{#if challenged}<ChallengeDialog opponent={challenged} {onclose} />{:else}
  <Dialog title={t('play.computer')} {onclose}>
    <Segmented
      label={t('setup.level')}
      options={optionsOf([1, 2, 3, 4], levelName)}
      hint={levelHint(preferences.botLevel)}
      bind:value={preferences.botLevel}
    />
    <RulesChoice bind:value={preferences.botRules} />
    <p class="soft small">{t('setup.computer.fair')}</p>
    {#if paused && !starting.busy}<Notice>
        {t('setup.computer.drops', { name: opponentIn(paused).username })}
      </Notice>{/if}
    {#if starting.error}<Notice tone="bad">{starting.message}</Notice>{/if}
    <Button variant="primary" wide busy={starting.busy} onclick={() => starting.run(playComputer)}>
      {t('setup.deal')}
    </Button>
    <!-- Without it, the computer can still be played. -->
    {#await import('./OnlineBots.svelte') then { default: OnlineBots }}<OnlineBots
        onchallenge={(bot) => (challenged = bot)}
      />{:catch}{/await}
  </Dialog>{/if}
