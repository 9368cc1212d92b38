<script lang="ts">
  import { tick, type ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { absorbSecondTap } from './settle';
  import { Task } from './task.svelte';
  import { toastError } from './toast.svelte';

  /** A button that does one thing on the server, and says so if that fails. */
  let { run, ...rest }: ComponentProps<typeof Button> & { run: () => Promise<unknown> } = $props();

  const acting = new Task(toastError);

  // Acting often removes the button, so the keyboard carries on from the heading above it.
  async function act({ target }: Event): Promise<void> {
    const heading = (target as Element).closest('section')?.querySelector('h2');
    await acting.run(run);
    await tick();
    absorbSecondTap();
    if (document.activeElement !== document.body) return;
    (heading?.isConnected ? heading : document.querySelector('main'))?.focus({
      preventScroll: true,
    });
  }
</script>

<Button busy={acting.busy} onclick={act} {...rest} />
