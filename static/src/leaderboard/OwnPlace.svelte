<script lang="ts">
  import type { Standing } from '../api/types';
  import { t } from '../i18n';
  import { navigate, returningHere } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import { ratingText } from '../ui/format';
  import { urlWith } from '../ui/urls';

  /** Where the viewer stands. `me` is null for anybody but a member. */
  let { me }: { me: Standing | null } = $props();

  const PAGE_SIZE = 50;

  function showRow(rank: number): void {
    navigate(`${urlWith({ search: '', page: Math.ceil(rank / PAGE_SIZE) })}#you`);
  }
</script>

<div>
  <p class="grow">
    {#if me}
      <b>{me.rank ? t('leaderboard.you', { rank: me.rank }) : t('leaderboard.you.unranked')}</b>
      <span class="soft small">
        {t('people.rating')}
        {ratingText(me)}
        {#if !me.rank}· {me.unlisted
            ? t('leaderboard.unlisted')
            : t('leaderboard.needs', { count: me.games_needed })}{/if}
      </span>
    {:else}
      <b>{t('leaderboard.join')}</b>
    {/if}
  </p>
  {#if !me}
    <Button variant="primary" size="small" href={returningHere('/register')}>
      {t('auth.register')}
    </Button>
  {:else if me.rank}
    <Button size="small" onclick={() => showRow(me.rank ?? 1)}>{t('leaderboard.show')}</Button>
  {:else}
    <Button variant="primary" size="small" href="/">{t('people.play')}</Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  p {
    display: grid;
    line-height: 1.3;
  }
</style>
