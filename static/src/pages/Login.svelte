<script lang="ts">
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import CredentialsForm from '../shell/CredentialsForm.svelte';
  import CardPage from '../ui/CardPage.svelte';
</script>

<CardPage title={t('auth.login.title')} lead={t('auth.login.lead')}>
  <CredentialsForm action="login" />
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
