<script lang="ts">
  import { t } from '../i18n';
  import EffectIcon from './EffectIcon.svelte';
  import { effectText } from './explain';
  import { RANKS, rankName } from './names';

  let { rules }: { rules: string } = $props();
</script>

<p>{t('rulesCard.turn')}</p>
<dl>
  {#each RANKS as rank (rank)}
    <dt><EffectIcon {rank} /> {rankName(rank)}</dt>
    <dd>{effectText(rank, rules)}</dd>
  {/each}
</dl>
