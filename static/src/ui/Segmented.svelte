<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string }[];
    value: T;
    /** Says more about the present choice. */
    hint?: string;
    hideLabel?: boolean;
  }

  let { label, options, value = $bindable(), hint, hideLabel = false }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input type="radio" {name} value={option.value} bind:group={value} />{option.label}
      </label>
    {/each}
  </div>
  {#if hint}<p class="soft">{hint}</p>{/if}
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--surface-sunk);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding-inline: var(--space-2);
    border-radius: inherit;
    font-size: var(--text-sm);
  }
  label:hover {
    background: var(--surface-hover);
  }
  label:has(:checked) {
    background: var(--link);
    color: var(--surface);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  /* Invisible, except where the system forces its own colours. */
  input:checked {
    border: 2px solid transparent;
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
