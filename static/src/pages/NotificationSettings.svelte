<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import ChoicePanels from '../push/ChoicePanels.svelte';
  import { memory } from '../push/memory.svelte';
  import ThisDevice from '../push/ThisDevice.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import MembersOnly from '../ui/MembersOnly.svelte';
  import Page from '../ui/Page.svelte';
  import { Resource } from '../ui/resource.svelte';

  const POLL_MS = 60_000;

  const username = $derived(session.me?.username);
  const resource = new Resource(async () =>
    username ? { username, ...(await http.get('/api/notifications/settings')) } : undefined,
  ).keepFresh(() => memory.current, POLL_MS);
</script>

<Page title={t('choices.title')} width="medium">
  {#snippet actions()}
    <Button size="small" icon="settings" href="/settings">{t('choices.allSettings')}</Button>
  {/snippet}
  {#if session.ready && !session.me}
    <MembersOnly icon="bell" title={t('choices.gate')} text={t('choices.gate.text')} />
  {:else}
    <Loaded {resource}>
      {#snippet children(settings)}
        {#if settings}
          <ThisDevice {settings} reload={resource.reload} />
          {#key settings.username}<ChoicePanels {settings} />{/key}
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Page>
