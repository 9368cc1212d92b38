<script lang="ts">
  let {
    label,
    hint,
    checked = $bindable(),
  }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label>
  <span class="grow">
    {label}{#if hint}<span class="hint soft">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    line-height: 1.3;
    cursor: pointer;
  }
  .hint {
    display: block;
    font-size: var(--text-xs);
  }
  input {
    flex: none;
    width: 44px;
    height: 26px;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: 13px;
    background: radial-gradient(circle, var(--knob, var(--line-strong)) 8.5px, #0000 9.5px) 0 / 24px
      24px no-repeat var(--surface-sunk);
    appearance: none;
    cursor: inherit;
    transition: background-position var(--quick);
  }
  input:checked {
    --knob: var(--surface);
    border-color: var(--link);
    background-color: var(--link);
    background-position: 100%;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
