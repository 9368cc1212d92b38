<script lang="ts">
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import type { Obstacle } from './support';

  let { obstacle }: { obstacle: Obstacle } = $props();
</script>

<p>{t(`push.obstacle.${obstacle}`)}</p>
{#if obstacle === 'homeScreen'}
  <ol>
    {#if session.me?.guest}<li>{t('push.homeScreen.account')}</li>{/if}
    <li>{t('push.homeScreen.add')}</li>
    <li>{t('push.homeScreen.open')}</li>
    <li>{t('push.homeScreen.turnOn')}</li>
  </ol>
{/if}

<style>
  ol {
    margin: var(--space-2) 0 0;
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
</style>
