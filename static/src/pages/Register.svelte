<script lang="ts">
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import CredentialsForm from '../shell/CredentialsForm.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Sentence from '../ui/Sentence.svelte';

  const lead = $derived(
    session.me?.guest
      ? t('auth.register.guest', { name: session.me.username })
      : t('auth.register.lead'),
  );
</script>

<CardPage title={t('auth.register.title')} {lead}>
  <CredentialsForm action="register">
    <p class="soft small">
      <Sentence key="auth.policies">
        {#snippet link()}<a href="/policies" target="_blank">{t('auth.policies.link')}</a>{/snippet}
      </Sentence>
    </p>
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
