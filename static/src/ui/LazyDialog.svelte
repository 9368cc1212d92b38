<script lang="ts" generics="Props extends { onclose: () => void }">
  import type { Component } from 'svelte';
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';

  /** A dialog that is downloaded only when it opens: `load={import('./SomeDialog.svelte')}`. */
  let { load, props }: { load: Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

{#await load then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Dialog title={t('common.failed')} onclose={props.onclose}><p>{t('error.offline')}</p></Dialog>
{/await}
