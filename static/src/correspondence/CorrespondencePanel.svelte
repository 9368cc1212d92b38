<script lang="ts">
  import { session } from '../session.svelte';
</script>

<!-- Those who have no such game download none of it, and see nothing. -->
{#if session.me?.correspondence.length}
  {#await import('./CorrespondenceGames.svelte') then { default: CorrespondenceGames }}
    <CorrespondenceGames />
  {/await}
{/if}
