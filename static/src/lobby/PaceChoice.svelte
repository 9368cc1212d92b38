<script lang="ts">
  import { t } from '../i18n';
  import Segmented from '../ui/Segmented.svelte';
  import { clockHint, clockName, optionsOf } from './choices';
  import type { Invitation } from './play.svelte';

  /** A live game's clock, or else the days for each move. */
  interface Props {
    clock: string;
    days: Invitation['days'];
  }

  let { clock = $bindable(), days = $bindable() }: Props = $props();

  const PACES = optionsOf([false, true], (slow) => t(slow ? 'setup.pace.days' : 'setup.pace.live'));
  const CLOCKS = optionsOf(['', '180+2', '300+5', '600+10'], clockName);
  const DAYS = optionsOf<Props['days']>([1, 3, 7, 14], String);
</script>

<Segmented
  label={t('setup.pace')}
  options={PACES}
  bind:value={() => !!days, (slow) => (days = slow ? 3 : null)}
/>
{#if days}
  <Segmented label={t('setup.days')} options={DAYS} hint={t('setup.days.hint')} bind:value={days} />
{:else}
  <Segmented label={t('setup.clock')} options={CLOCKS} hint={clockHint(clock)} bind:value={clock} />
{/if}
