<script lang="ts">
  import { t } from '../i18n';
  import FormDialog from '../ui/FormDialog.svelte';
  import { unfriend } from './relations';

  let { name, ondone, onclose }: { name: string; ondone: () => unknown; onclose: () => void } =
    $props();
</script>

<FormDialog
  title={t('friends.remove.title', { name })}
  text={t('friends.remove.text')}
  action={t('friends.remove')}
  variant="danger"
  run={() => unfriend(name).then(ondone)}
  {onclose}
/>
