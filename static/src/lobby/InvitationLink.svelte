<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { toast } from '../ui/toast.svelte';

  let { id }: { id: string } = $props();

  const url = $derived(`${location.origin}/join/${id}`);
  let box: HTMLElement;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      toast(t('join.copied'));
    } catch {
      // A site served without HTTPS has no clipboard.
      box.querySelector('input')?.select();
      toast(t('join.copyByHand'));
    }
  }

  function share(): void {
    navigator.share({ text: t('join.shareText'), url }).catch((error: Error) => {
      if (error.name !== 'AbortError') void copy();
    });
  }
</script>

<div class="stack" bind:this={box}>
  <Field
    label={t('join.link')}
    value={url}
    readonly
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <div class="buttons">
    <Button variant="primary" icon="copy" onclick={copy}>{t('join.copy')}</Button>
    {#if 'share' in navigator}<Button icon="share" onclick={share}>{t('join.share')}</Button>{/if}
  </div>
</div>

<style>
  .stack {
    gap: var(--space-3);
  }
  .buttons {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-3);
  }
</style>
