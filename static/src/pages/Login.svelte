<script lang="ts">
  import { t } from '../i18n';
  import { gameWithPerson } from '../lobby/games';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import CredentialsForm from '../shell/CredentialsForm.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Notice from '../ui/Notice.svelte';
</script>

<CardPage title={t('auth.login.title')} lead={t('auth.login.lead')}>
  <CredentialsForm action="login">
    {#if session.me?.guest && gameWithPerson()}<Notice>{t('auth.login.playing')}</Notice>{/if}
  </CredentialsForm>
  <div class="cluster small">
    <a href="/forgot">{t('auth.forgot')}</a>
    <span>{t('auth.login.new')} <a href={returningHere('/register')}>{t('auth.register')}</a></span>
  </div>
</CardPage>

<style>
  div {
    justify-content: space-between;
  }
</style>
