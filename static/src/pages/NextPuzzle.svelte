<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n';
  import { openNext } from '../puzzles/opening';
  import { chosenTheme } from '../puzzles/themes';
  import ReplayPlaceholder from '../replay/ReplayPlaceholder.svelte';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';

  const opening = new Task();
  const open = () => void opening.run(() => openNext(chosenTheme()));

  onMount(open);
</script>

<ReplayPlaceholder
  loading={t('puzzles.title')}
  title={opening.error ? t('common.failed') : undefined}
  lead={opening.message}
>
  <Button variant="primary" onclick={open}>{t('common.retry')}</Button>
</ReplayPlaceholder>
