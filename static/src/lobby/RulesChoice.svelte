<script lang="ts">
  import { RULESETS } from '../cards/explain';
  import { t } from '../i18n';
  import Segmented from '../ui/Segmented.svelte';
  import { optionsOf, rulesHint, rulesName } from './choices';

  let { value = $bindable() }: { value: string } = $props();
</script>

<Segmented
  label={t('setup.rules')}
  options={optionsOf<string>(RULESETS, rulesName)}
  hint={rulesHint(value)}
  bind:value
/>
