<script lang="ts">
  let {
    label,
    required,
    value = $bindable(),
  }: { label: string; required: boolean; value: string } = $props();

  /** The server's limit. */
  const MAX_NOTE = 1000;
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <textarea {id} rows="2" maxlength={MAX_NOTE} {required} bind:value></textarea>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: var(--bold);
  }
  textarea {
    resize: vertical;
  }
</style>
