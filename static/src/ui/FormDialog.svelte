<script lang="ts">
  import Dialog from './Dialog.svelte';
  import Form, { type FormProps } from './Form.svelte';

  interface Props extends FormProps {
    title: string;
    /** Says what will happen. */
    text?: string;
    onclose: () => void;
  }

  /** Asks before acting, and closes once that has worked. */
  let { title, text, onclose, run, ...form }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {#if text}<p class="soft">{text}</p>{/if}
  <Form {...form} run={() => run().then(onclose)} />
</Dialog>
