<script lang="ts">
  import { sendsMail } from '../account/site';
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Resource } from '../ui/resource.svelte';

  const mail = new Resource(sendsMail);
  let typed = $state('');
  let sent = $state(false);

  async function ask(): Promise<void> {
    sent = false;
    await http.post('/api/auth/forgot', { body: { name_or_email: typed } });
    sent = true;
  }
</script>

<CardPage title={t('auth.forgot')}>
  <Loaded resource={mail}>
    {#if mail.value}
      <Form action={t('forgot.send')} run={ask}>
        <Field
          label={t('forgot.name')}
          name="username"
          autocomplete="username"
          autocapitalize="none"
          spellcheck="false"
          required
          hint={t('forgot.hint')}
          bind:value={typed}
        />
        {#if sent}<Notice tone="good">{t('forgot.sent')}</Notice>{/if}
      </Form>
    {:else}
      <Notice>{t('forgot.noMail')}</Notice>
    {/if}
  </Loaded>
  <Button variant="ghost" icon="back" href="/login">{t('auth.signIn')}</Button>
</CardPage>
