<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value?: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(''), hint, error, ...rest }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value
    aria-invalid={error ? true : undefined}
    aria-describedby={error || hint ? `${id}-note` : undefined}
    {...rest}
  />
  {#if error}
    <p id="{id}-note" class="small error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="small soft">{hint}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: var(--bold);
  }
  input {
    width: 100%;
  }
  input[aria-invalid] {
    border-color: var(--bad);
  }
  .error {
    color: var(--bad);
  }
</style>
