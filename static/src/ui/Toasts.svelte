<script lang="ts">
  import Icon from './Icon.svelte';
  import { currentToast } from './toast.svelte';

  const toast = $derived(currentToast());
</script>

<div role="status">
  {#if toast}
    <p class={{ bad: toast.bad }}><Icon name={toast.bad ? 'alert' : 'check'} />{toast.text}</p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: 4.5rem var(--space-4) auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 32rem;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--good);
    border-radius: var(--radius);
    background: var(--good-wash);
    box-shadow: var(--shadow-lg);
  }
  .bad {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
</style>
