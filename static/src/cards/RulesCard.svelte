<script lang="ts">
  import { t } from '../i18n';
  import EffectIcon from './EffectIcon.svelte';
  import { effectText, type RulesetId } from './explain';
  import { rankName } from './names';

  let { rules }: { rules: string } = $props();

  const GROUPS = [
    ['oneoffs', 'A2345679'],
    ['permanents', '8JQK'],
  ] as const;
</script>

<div class="reference small">
  <p>{t('rulesCard.turn')}</p>
  {#each GROUPS as [group, ranks] (group)}
    <p class="eyebrow">{t(`rules.${group}.title`)}</p>
    <dl>
      {#each ranks as rank (rank)}
        <div>
          <dt><span><EffectIcon {rank} /></span>{rankName(rank)}</dt>
          <dd>{effectText(rank, rules)} {rank === '2' ? t('rulesCard.counter') : ''}</dd>
        </div>
      {/each}
    </dl>
  {/each}
  <p class="soft">{t(`rulesCard.${rules as RulesetId}`)}</p>
  <a href="/rules" target="_blank">{t('rulesCard.more')}</a>
</div>

<style>
  .reference,
  dl {
    display: grid;
    gap: var(--space-2);
    line-height: 1.35;
  }
  .eyebrow {
    margin-top: var(--space-2);
  }
  dl div {
    padding-left: 1.9em;
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    margin-right: 0.2em;
    font-weight: var(--bold);
  }
  span {
    display: inline-block;
    width: 1.9em;
    margin-left: -1.9em;
    color: var(--brass-text);
  }
  a {
    padding-block: var(--space-3);
  }
</style>
