<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { Task } from '../ui/task.svelte';
  import { dialogUrl, goToProvider } from './providers';

  let { dialog }: { dialog: string } = $props();

  /** A confirmation may run out while the dialog is open. */
  const POLL_MS = 10_000;

  const resource = new Resource(() => http.get('/api/me/providers')).keepFresh(() => {}, POLL_MS);
  const leaving = new Task();
</script>

<Loaded {resource}>
  {#snippet children({ confirmed, providers })}
    {const linked = $derived(providers.filter((each) => each.linked_as !== null))}
    {#if confirmed}
      <Notice tone="good">{t('provider.confirmed')}</Notice>
    {:else}
      <Notice>{t(linked.length ? 'provider.confirm.text' : 'provider.confirm.none')}</Notice>
      {#each linked as { id, name } (id)}
        <Button
          wide
          busy={leaving.busy}
          onclick={() => leaving.run(() => goToProvider(id, 'confirm', dialogUrl(dialog)))}
        >
          {t('provider.confirm', { provider: name })}
        </Button>
      {/each}
      {#if leaving.error}<Notice tone="bad">{leaving.message}</Notice>{/if}
    {/if}
  {/snippet}
</Loaded>
