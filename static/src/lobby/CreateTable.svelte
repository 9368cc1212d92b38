<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';

  let creating = $state(false);
</script>

<Button class="create" variant="ghost" size="small" icon="plus" onclick={() => (creating = true)}>
  {t('lobby.tables.create')}
</Button>

{#if creating}<ChallengeDialog open onclose={() => (creating = false)} />{/if}
