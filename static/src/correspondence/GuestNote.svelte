<script lang="ts">
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import Notice from '../ui/Notice.svelte';
</script>

{#if session.me?.guest}
  <Notice>
    {t('correspondence.guest')}
    <a href={returningHere('/register')}>{t('correspondence.guest.register')}</a>
  </Notice>
{/if}
