<!-- @component The other ways to sign in or register, if the host has set any up. -->
<script lang="ts">
  import { t } from '../i18n';
  import { nextPath } from '../router.svelte';
  import { site } from '../site.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import { goToProvider } from './providers';
</script>

{#if site.providers.length}
  <div class="buttons">
    {#each site.providers as { id, name } (id)}
      <ActionButton wide run={() => goToProvider(id, 'sign_in', nextPath())}>
        {t('provider.continue', { provider: name })}
      </ActionButton>
    {/each}
  </div>
  <p class="divider soft small">{t('provider.or')}</p>
{/if}

<style>
  .buttons {
    display: grid;
    gap: 0.5rem;
  }
  .divider {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    text-align: center;
  }
  .divider::before,
  .divider::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
</style>
