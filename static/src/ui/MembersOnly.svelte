<script lang="ts">
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';
  import type { IconName } from './icons';

  /** Stands in for something that needs an account, and leads back here from getting one. */
  let props: { icon: IconName; title: string; text: string } = $props();
</script>

<div class="panel">
  <EmptyState {...props}>
    <Button variant="primary" href={returningHere('/register')}>{t('auth.register')}</Button>
    <Button href={returningHere('/login')}>{t('auth.signIn')}</Button>
  </EmptyState>
</div>
