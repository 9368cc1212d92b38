<script lang="ts">
  import AccountSettings from '../account/AccountSettings.svelte';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import MembersOnly from '../ui/MembersOnly.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Preferences from '../ui/Preferences.svelte';
  import Spinner from '../ui/Spinner.svelte';
</script>

<Page title={t('settings.title')}>
  <Columns>
    {#if !session.ready}
      <Spinner />
    {:else if session.me?.guest !== false}
      <MembersOnly icon="user" title={t('settings.gate')} text={t('auth.register.lead')} />
    {/if}
    {#if session.me}<AccountSettings me={session.me} />{/if}
    {#snippet before()}
      <Panel title={t('preferences.title')} lead={t('settings.preferences')}><Preferences /></Panel>
      {#if session.me}
        <Panel title={t('choices.title')} lead={t('choices.summary')}>
          <Button icon="bell" href="/settings/notifications">{t('choices.open')}</Button>
        </Panel>
      {/if}
    {/snippet}
  </Columns>
</Page>
