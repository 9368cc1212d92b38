<script lang="ts" module>
  import type { Snippet } from 'svelte';

  export interface FormProps {
    /** The label of the button. */
    action: string;
    variant?: 'primary' | 'secondary' | 'danger';
    run: () => Promise<unknown>;
    children?: Snippet;
  }
</script>

<script lang="ts">
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import { Task } from './task.svelte';

  let { action, variant = 'primary', run, children }: FormProps = $props();

  const sending = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void sending.run(run);
  }
</script>

<form class="stack" method="post" onsubmit={submit}>
  {@render children?.()}
  {#if sending.error}<Notice tone="bad">{sending.message}</Notice>{/if}
  <Button type="submit" {variant} wide busy={sending.busy}>{action}</Button>
</form>
