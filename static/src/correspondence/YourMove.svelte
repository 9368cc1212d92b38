<script lang="ts">
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import Button from '../ui/Button.svelte';

  /** Leads to the most urgent of the games that wait for the player. */
  let { me }: { me: Me } = $props();

  const waiting = $derived(me.correspondence.filter(({ my_turn }) => my_turn));
</script>

{#if waiting.length}
  <div>
    <Button wide icon="cards" href="/game/{waiting[0].game_id}">
      {t('correspondence.yourMove', { count: waiting.length })}
    </Button>
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
    max-width: 30rem;
  }
</style>
