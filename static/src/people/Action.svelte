<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';

  /** A button that does one thing on the server, and says so if that fails. */
  let { run, ...rest }: ComponentProps<typeof Button> & { run: () => Promise<unknown> } = $props();

  const acting = new Task(toastError);
</script>

<Button busy={acting.busy} onclick={() => acting.run(run)} {...rest} />
