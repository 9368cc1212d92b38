<script lang="ts">
  import { setTitle } from '../attention';
  import { t } from '../i18n';
  import { LiveTournament } from '../tournaments/live.svelte';
  import RoomScreen from '../tournaments/RoomScreen.svelte';
  import Button from '../ui/Button.svelte';
  import LoadError from '../ui/LoadError.svelte';

  let { id }: { id: string } = $props();

  const live = new LiveTournament(() => id);

  $effect(() => setTitle(live.resource.value?.name ?? t('tournament.room')));
</script>

<main>
  {#if live.resource.value}
    <RoomScreen {live} page={live.resource.value} />
  {:else}
    <LoadError
      resource={live.resource}
      title={t('tournament.missing')}
      lead={t('tournament.missing.text')}
    >
      <Button variant="primary" href="/tournaments">{t('tournament.all')}</Button>
    </LoadError>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100dvh;
  }
</style>
