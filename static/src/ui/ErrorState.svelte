<script lang="ts">
  import { errorText } from '../api/errors';
  import { t } from '../i18n';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  let {
    error,
    title = t('common.failed'),
    retry,
  }: { error: unknown; title?: string; retry?: () => void } = $props();
</script>

<div role="alert">
  <EmptyState icon="alert" {title} text={errorText(error)}>
    {#if retry}<Button icon="rematch" onclick={retry}>{t('common.retry')}</Button>{/if}
  </EmptyState>
</div>
