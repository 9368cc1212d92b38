<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setTitle } from '../attention';
  import Backdrop from './Backdrop.svelte';
  import Logo from './Logo.svelte';

  /** A whole page that is one small card on a `Backdrop`: signing in, an invitation. */
  let { title, lead, children }: { title: string; lead?: string; children: Snippet } = $props();

  $effect(() => setTitle(title));
</script>

<Backdrop fill>
  <div class="card panel stack themed">
    <div class="heading">
      <Logo size={76} />
      <h1>{title}</h1>
      {#if lead}<p class="soft">{lead}</p>{/if}
    </div>
    {@render children()}
  </div>
</Backdrop>

<style>
  .card {
    width: 100%;
    max-width: 28rem;
    margin-top: 2.25rem;
    padding: 0 clamp(1.25rem, 5vw, 2.25rem) 2rem;
    outline: 1px solid #dfb66188;
    outline-offset: -8px;
    background: light-dark(var(--surface), #09252c);
    box-shadow: var(--shadow-lg);
  }
  .heading {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    margin-top: -2.25rem;
    text-align: center;
  }
  .heading :global(img) {
    position: relative;
    z-index: 1;
  }
  h1 {
    font-size: clamp(1.5rem, 6vw, 1.9rem);
    overflow-wrap: anywhere;
  }
  p {
    text-wrap: pretty;
  }
</style>
