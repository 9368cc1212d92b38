<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';

  interface Props {
    /** From 1 to `last`. */
    value: number;
    last: number;
    text: string;
  }

  /** Steps through rounds or pages. With only one, it is nothing. */
  let { value = $bindable(), last, text }: Props = $props();
</script>

{#if last > 1}
  <div role="group" aria-label={text}>
    <Button
      variant="ghost"
      icon="left"
      label={t('people.previous')}
      disabled={value <= 1}
      onclick={() => value--}
    />
    <span class="small data">{text}</span>
    <Button
      variant="ghost"
      icon="right"
      label={t('people.next')}
      disabled={value >= last}
      onclick={() => value++}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
  }
</style>
