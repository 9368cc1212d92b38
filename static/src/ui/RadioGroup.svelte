<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string }[];
    value: T | undefined;
  }

  /** A list of radio buttons, of which one must be chosen. */
  let { label, options, value = $bindable() }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} value={option.value} required bind:group={value} />{option.label}
    </label>
  {/each}
</fieldset>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    background: var(--surface-hover);
  }
  label:has(:checked) {
    background: var(--surface-sunk);
  }
  input {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    margin: 0;
  }
</style>
