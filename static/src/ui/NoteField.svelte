<script lang="ts">
  import { t } from '../i18n';

  let {
    label,
    required,
    value = $bindable(),
  }: { label: string; required: boolean; value: string } = $props();

  /** The server's limit. */
  const MAX_NOTE = 1000;
  const id = $props.id();

  // `required` would accept a note of only spaces.
  const blank = $derived(required && !!value && !value.trim());
</script>

<div>
  <label for={id}>{label}</label>
  <textarea
    {id}
    rows="2"
    maxlength={MAX_NOTE}
    {required}
    bind:value
    {@attach (field) => field.setCustomValidity(blank ? t('form.blank') : '')}></textarea>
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
