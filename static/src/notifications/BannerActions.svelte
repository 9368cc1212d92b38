<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import type { Action } from './banners.svelte';

  let { actions }: { actions: Action[] } = $props();

  const acting = new Task(toastError);
</script>

{#each actions as { label, href, run, primary } (label)}
  <Button
    size="small"
    variant={primary ? 'primary' : 'secondary'}
    {href}
    busy={acting.busy}
    onclick={run && (() => acting.run(run))}
  >
    {label}
  </Button>
{/each}
