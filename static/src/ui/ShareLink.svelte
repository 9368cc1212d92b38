<script lang="ts" module>
  /** Whether this page's address leads nowhere from another device. */
  export const LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
</script>

<script lang="ts">
  import { t } from '../i18n';
  import Button from './Button.svelte';
  import { copyField } from './copy';
  import Field from './Field.svelte';
  import { toast } from './toast.svelte';

  /** An address on this site, to copy or to share along with `text`. */
  let { path, label, text }: { path: string; label: string; text: string } = $props();

  const url = $derived(location.origin + path);
  let box: HTMLElement;

  function copy(): void {
    toast(t(copyField(box.querySelector('input')) ? 'join.copied' : 'join.copyByHand'));
  }

  function share(): void {
    navigator.share({ text, url }).catch((error: Error) => {
      if (error.name !== 'AbortError') copy();
    });
  }
</script>

<div class="stack" bind:this={box}>
  <Field
    {label}
    hint={LOCAL ? t('share.local') : undefined}
    value={url}
    readonly
    onfocus={({ currentTarget }) => currentTarget.setSelectionRange(0, url.length)}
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
