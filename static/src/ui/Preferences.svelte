<script lang="ts">
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import { site } from '../site.svelte';
  import LanguagePicker from './LanguagePicker.svelte';
  import Segmented from './Segmented.svelte';
  import Switch from './Switch.svelte';

  const THEMES = (['system', 'light', 'dark'] as const).map((value) => ({
    value,
    label: t(`preferences.theme.${value}`),
  }));
  const SWITCHES = ['sound', 'fourColour', 'mutePhrases'] as const;
</script>

<div>
  {#if site.languages.length > 1}<LanguagePicker />{/if}
  <Segmented label={t('preferences.theme')} options={THEMES} bind:value={preferences.theme} />
  {#each SWITCHES as name (name)}
    <Switch label={t(`preferences.${name}`)} bind:checked={preferences[name]} />
  {/each}
  <Switch
    label={t('preferences.autoDecline')}
    hint={t('preferences.autoDecline.hint')}
    bind:checked={preferences.autoDecline}
  />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
