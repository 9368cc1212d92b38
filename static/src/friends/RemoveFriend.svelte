<script lang="ts">
  import { t } from '../i18n';
  import { labelledName, type Named } from '../ui/botName';
  import FormDialog from '../ui/FormDialog.svelte';
  import { unfriend } from './relations';

  let { friend, ondone, onclose }: { friend: Named; ondone: () => unknown; onclose: () => void } =
    $props();
</script>

<FormDialog
  title={t('friends.remove.title', { name: labelledName(friend) })}
  text={t('friends.remove.text')}
  action={t('friends.remove')}
  variant="danger"
  run={() => unfriend(friend.username).then(ondone)}
  {onclose}
/>
