<script lang="ts">
  import PoliciesNote from '../account/PoliciesNote.svelte';
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import CredentialsForm from '../shell/CredentialsForm.svelte';
  import CardPage from '../ui/CardPage.svelte';

  const lead = $derived(
    session.me?.guest
      ? t('auth.register.guest', { name: session.me.username })
      : t('auth.register.lead'),
  );
</script>

<CardPage title={t('auth.register.title')} {lead}>
  <CredentialsForm action="register">
    <PoliciesNote />
  </CredentialsForm>
  <p class="other small">
    {t('auth.register.already')} <a href={returningHere('/login')}>{t('auth.signIn')}</a>
  </p>
</CardPage>

<style>
  .other {
    text-align: center;
  }
</style>
