<script lang="ts">
  import { requestOrThrow } from '../api/socket.svelte';
  import type { LiveGame } from '../game/live.svelte';
  import NoticeBar from '../game/NoticeBar.svelte';
  import { t } from '../i18n';
  import { refresh, session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';

  /** Lets a player answer the opponent's next one-off beforehand. */
  let { live, offered }: { live: LiveGame; offered: boolean } = $props();

  let asking = $state(false);

  const on = $derived(
    session.me?.correspondence.find(({ game_id }) => game_id === live.id)?.let_through,
  );

  async function set(on: boolean): Promise<void> {
    await requestOrThrow('game:let_through', { game_id: live.id, on });
    await refresh();
  }
</script>

{#if on}
  <NoticeBar icon="check" text={t('correspondence.through.on')}>
    <ActionButton size="small" run={() => set(false)}>
      {t('correspondence.through.undo')}
    </ActionButton>
  </NoticeBar>
{:else if offered}
  <NoticeBar icon="forward" text={t('correspondence.through.offer')}>
    <Button size="small" onclick={() => (asking = true)}>{t('correspondence.through.ask')}</Button>
  </NoticeBar>
{/if}

{#if asking}
  <FormDialog
    title={t('correspondence.through.title')}
    text={t('correspondence.through.text')}
    action={t('correspondence.through.yes')}
    run={() => set(true)}
    onclose={() => (asking = false)}
  />
{/if}
