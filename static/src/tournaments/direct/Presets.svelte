<script lang="ts">
  import { t } from '../../i18n';
  import Icon from '../../ui/Icon.svelte';
  import { PRESETS, type Draft, type Preset } from './draft';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const ICONS = { night: 'users', league: 'list', cup: 'trophy' } as const;
  const name = $props.id();
</script>

<fieldset>
  <legend class="visually-hidden">{t('plan.preset')}</legend>
  {#each Object.keys(PRESETS) as Preset[] as preset (preset)}
    <label>
      <input
        type="radio"
        {name}
        checked={draft.kind === PRESETS[preset].kind}
        onchange={() => Object.assign(draft, PRESETS[preset])}
      />
      <strong><Icon name={ICONS[preset]} />{t(`plan.preset.${preset}`)}</strong>
      <span class="soft small">{t(`plan.preset.${preset}.hint`)}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: var(--space-2);
  }
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-3);
    border: 2px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--link);
    background: var(--surface-hover);
  }
  input {
    grid-area: 1 / 2;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }
  strong {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    grid-column: 1 / -1;
  }
</style>
