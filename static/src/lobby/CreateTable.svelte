<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';

  let creating = $state(false);
</script>

<Button class="create" variant="ghost" size="small" icon="plus" onclick={() => (creating = true)}>
  {t('lobby.tables.create')}
</Button>

{#if creating}
  <LazyDialog
    load={import('./ChallengeDialog.svelte')}
    props={{ open: true, onclose: () => (creating = false) }}
  />
{/if}
