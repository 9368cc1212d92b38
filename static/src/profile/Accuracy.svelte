<script lang="ts">
  import { http } from '../api/http';
  import { isMessageKey, locale, t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';

  /** A player's accuracy in their reviewed games, and their commonest mistake. */
  let { username }: { username: string } = $props();

  /** The fewest games in which the later half is compared with the earlier. */
  const FOR_A_TREND = 6;
  const FEWEST_BARS = 10;

  // It changes only when the name does, unlike the profile that it is read from.
  const owner = $derived(username);
  const resource = new Resource(() =>
    http.get('/api/users/{username}/accuracy', { path: { username: owner } }),
  );
  const shares = $derived(resource.value?.games.map(({ accuracy }) => accuracy) ?? []);
  const half = $derived(Math.floor(shares.length / 2));

  const percent = (share: number) =>
    new Intl.NumberFormat(locale(), { style: 'percent' }).format(share);
  const mean = (some: number[]) => percent(some.reduce((sum, each) => sum + each) / some.length);
</script>

{#if resource.value?.games.length}
  {const { games, commonest } = $derived(resource.value)}
  {const kind = $derived(`accuracy.mistake.${commonest?.theme}`)}
  <Panel title={t('review.accuracy')} lead={t('accuracy.lead', { count: games.length })}>
    {#snippet aside()}<b class="mean data">{mean(shares)}</b>{/snippet}
    <div
      class="bars"
      role="img"
      aria-label={t('accuracy.chart', { values: shares.map(percent).join(', ') })}
      style:--bars={Math.max(FEWEST_BARS, games.length)}
    >
      {#each games as { game_id, accuracy } (game_id)}
        <span title={percent(accuracy)} style:height="{100 * accuracy}%"></span>
      {/each}
    </div>
    {#if games.length >= FOR_A_TREND}
      <p class="small">
        {t('accuracy.trend', {
          count: half,
          now: mean(shares.slice(-half)),
          before: mean(shares.slice(0, -half)),
        })}
      </p>
    {/if}
    {#if commonest && isMessageKey(kind)}
      <div class="mistake">
        <h3 class="eyebrow">{t('accuracy.commonest')}</h3>
        <p><b>{t(kind)}</b></p>
        <p class="soft small">{t('accuracy.times', { count: commonest.count })}</p>
      </div>
      <Button size="small" href="/puzzles?theme={commonest.theme}">{t('accuracy.practise')}</Button>
    {/if}
  </Panel>
{/if}

<style>
  .mean {
    font-size: var(--text-lg);
  }
  .bars {
    display: grid;
    grid-template-columns: repeat(var(--bars), 1fr);
    align-items: end;
    gap: 2px;
    height: 4rem;
    border-bottom: 1px solid var(--line-strong);
  }
  span {
    border-radius: 3px 3px 0 0;
    background: var(--link);
    forced-color-adjust: none;
  }
  .mistake {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
