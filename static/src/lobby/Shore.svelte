<script lang="ts">
  import type { Snippet } from 'svelte';
  import Backdrop from '../ui/Backdrop.svelte';

  /** The water at the top of the home page, which ends in waves. */
  let { children }: { children: Snippet } = $props();
</script>

<div><Backdrop>{@render children()}</Backdrop></div>

<style>
  div {
    position: relative;
  }
  div::after {
    content: '';
    position: absolute;
    inset: auto 0 -1px;
    height: 14px;
    background: var(--bg);
    mask: url('../assets/waves.svg') 0 0 / 56px 14px;
  }
</style>
