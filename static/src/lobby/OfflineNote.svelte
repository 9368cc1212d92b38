<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import ActionButton from '../ui/ActionButton.svelte';
  import { labelledName, type Named } from '../ui/botName';
  import Notice from '../ui/Notice.svelte';

  /** Suggests correspondence, if the player who is being challenged is not online. */
  let { name, onswitch }: { name: string; onswitch: (days: 3) => unknown } = $props();

  let offline = $state.raw<Named>();

  const username = $derived(name);
  $effect(() => {
    http.get('/api/users/{username}', { path: { username } }).then(
      (player) => (offline = player.online ? undefined : player),
      () => {}, // it is only a suggestion
    );
  });
</script>

{#if offline}
  <Notice>
    <p>{t('setup.offline', { name: labelledName(offline) })}</p>
    <ActionButton size="small" run={async () => onswitch(3)}>
      {t('setup.offline.switch')}
    </ActionButton>
  </Notice>
{/if}
