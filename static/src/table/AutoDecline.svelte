<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import { absorbSecondTap } from '../ui/settle';

  /** Declines to counter after a fixed wait. It knows nothing of the hand, so it can give nothing away. */
  interface Props {
    /** A Two is picked, or the table is out of sight. Either stops the timer for good. */
    held: boolean;
    decline: () => void;
  }

  let { held, decline }: Props = $props();

  const WAIT_SECONDS = 3;

  let left = $state(WAIT_SECONDS);
  let stopped = $state(false);

  $effect(() => {
    if (held) stopped = true;
    if (stopped) return;
    const timer = setInterval(() => --left === 0 && decline(), 1000);
    return () => clearInterval(timer);
  });

  // The answers beside this button widen into its place.
  function stop(): void {
    stopped = true;
    absorbSecondTap();
  }

  const stopOnEscape = ({ key }: KeyboardEvent) => (stopped ||= key === 'Escape');
</script>

<svelte:window onkeydown={stopOnEscape} />

{#if !stopped && left > 0}
  <Button size="small" icon="pause" label={t('prompt.stop')} onclick={stop}>
    <span translate="no">{left}</span>
  </Button>
{/if}
