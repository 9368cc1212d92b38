<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Form from '../ui/Form.svelte';

  let done = $state(false);

  /** It takes a click, so that a mail scanner cannot unsubscribe anyone. */
  async function stop(): Promise<void> {
    await http.post('/api/notifications/unsubscribe', { query: { token: route.hash || '-' } });
    done = true;
  }
</script>

{#if done}
  <CardPage title={t('unsubscribe.done')} lead={t('unsubscribe.done.lead')}>
    <Button href="/settings/notifications" {@attach (link: HTMLElement) => link.focus()}>
      {t('choices.open')}
    </Button>
  </CardPage>
{:else}
  <CardPage title={t('unsubscribe.title')} lead={t('unsubscribe.lead')}>
    <Form action={t('unsubscribe.action')} run={stop} />
  </CardPage>
{/if}
