<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string }[];
    value: T;
    hint?: string;
  }

  /** A drop-down list, for more options than a `Segmented` has room for on a phone. */
  let { label, options, value = $bindable(), hint }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} bind:value aria-describedby={hint ? `${id}-hint` : undefined}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  {#if hint}<p id="{id}-hint" class="soft small">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  label {
    font-weight: var(--bold);
  }
</style>
