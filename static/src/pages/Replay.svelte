<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError, http } from '../api/http';
  import { t } from '../i18n';
  import ReplayPlaceholder from '../replay/ReplayPlaceholder.svelte';
  import ReplayTable from '../replay/ReplayTable.svelte';
  import type { Replay } from '../replay/types';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';

  let { id }: { id: string } = $props();

  let replay = $state.raw<Replay>();

  const loading = new Task();
  const game = $derived(encodeURIComponent(id));
  const code = $derived(loading.error instanceof ApiError ? loading.error.code : null);
  const obstacle = $derived.by(() => {
    if (replay) return { title: t('result.aborted'), lead: t('result.why.aborted') };
    if (code === 'game_in_progress' || code === 'not_found')
      return { title: t(`replay.${code}`), lead: t(`replay.${code}.lead`) };
    return loading.error ? { title: t('common.failed'), lead: loading.message } : {};
  });

  const load = () =>
    loading.run(
      async () =>
        (replay = await http.get('/api/games/{game_id}/replay', { path: { game_id: id } })),
    );

  onMount(load);
</script>

{#if replay && replay.game.outcome?.reason !== 'aborted'}
  <ReplayTable {replay} />
{:else}
  <ReplayPlaceholder loading={t('common.loading')} {...obstacle}>
    {#if code === 'game_in_progress'}
      <Button variant="primary" href="/game/{game}">{t('replay.live')}</Button>
    {:else if loading.error && code !== 'not_found'}
      <Button variant="primary" onclick={load}>{t('common.retry')}</Button>
    {/if}
  </ReplayPlaceholder>
{/if}
