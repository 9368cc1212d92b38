<script lang="ts">
  import { t } from '../i18n';
  import Dialog from '../ui/Dialog.svelte';

  /** What the leaderboard's less obvious columns mean. */
  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('leaderboard.columns')} {onclose}>
  <dl>
    <dt>{t('leaderboard.columns.rd.name')}</dt>
    <dd>{t('leaderboard.columns.rd')}</dd>
    <dt>{t('leaderboard.week')}</dt>
    <dd>{t('leaderboard.columns.week')}</dd>
    <dt>{t('leaderboard.gap')}</dt>
    <dd>{t('leaderboard.columns.gap')}</dd>
  </dl>
  <a href="/rules#ratings">{t('people.ratings')}</a>
</Dialog>

<style>
  dt {
    font-weight: var(--bold);
  }
  dd + dt {
    margin-top: var(--space-3);
  }
</style>
