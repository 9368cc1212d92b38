<script lang="ts">
  import ClubForm from '../moderation/ClubForm.svelte';
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
</script>

{#if !session.ready}
  <Spinner />
{:else if session.me?.organiser}
  <Page title={t('club.settings')} lead={t('club.settings.lead')} width="medium">
    <div class="panel"><ClubForm /></div>
  </Page>
{:else}
  <CardPage title={t('club.gate')} lead={t('club.gate.text')}>
    {#if session.me?.guest === false}
      <Button variant="primary" href="/">{t('common.toLobby')}</Button>
    {:else}
      <Button variant="primary" href={returningHere('/login')}>{t('auth.signIn')}</Button>
    {/if}
  </CardPage>
{/if}
