<script lang="ts">
  import type { Profile } from '../api/types';
  import { RULESETS } from '../cards/explain';
  import { t } from '../i18n';
  import { rulesName } from '../lobby/choices';
  import { sumOf, winRateText } from '../ui/format';
  import Panel from '../ui/Panel.svelte';
  import ScoreBar from '../ui/ScoreBar.svelte';

  /** Rated, casual and computer results apart, and each of those by ruleset. */
  let { records }: { records: Profile['records'] } = $props();

  const inOrder = $derived(RULESETS.flatMap((id) => records.filter(({ rules }) => rules === id)));
  const groups = $derived(
    (['rated', 'casual', 'computer'] as const)
      .map((kind) => ({ kind, rows: inOrder.filter(({ category }) => category === kind) }))
      .filter(({ rows }) => rows.length),
  );
</script>

<Panel title={t('profile.results')}>
  {#each groups as { kind, rows } (kind)}
    <div class="group">
      <h3 class="eyebrow line">
        <span>{t(`games.${kind}`)}</span>
        {#if rows.length > 1}<span>
            {t('profile.won', { share: winRateText(sumOf(rows)) })}
          </span>{/if}
      </h3>
      <ul>
        {#each rows as record (record.rules)}
          <li>
            <p class="line small data">
              <span>{rulesName(record.rules)}</span>
              <b>{t('profile.won', { share: winRateText(record) })}</b>
            </p>
            <ScoreBar score={record} />
          </li>
        {/each}
      </ul>
    </div>
  {/each}
</Panel>

<style>
  .group {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .line {
    display: flex;
    justify-content: space-between;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: var(--space-2);
  }
</style>
