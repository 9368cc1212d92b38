<script lang="ts">
  import type { Score } from '../api/types';
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import ScoreBar from '../ui/ScoreBar.svelte';
  import { profileUrl } from '../ui/urls';

  /** `score` is the viewer's own. */
  let { viewer, name, score }: { viewer: string; name: string; score: Score } = $props();

  const { wins, losses } = $derived(score);
  const standing = $derived(wins > losses ? 'ahead' : wins < losses ? 'behind' : 'level');
</script>

<Panel title={t('profile.versus')}>
  <p>
    <Avatar player={{ username: viewer }} />
    <b>{t(`lobby.series.${standing}`, { mine: wins, theirs: losses })}</b>
    <Avatar player={{ username: name }} />
  </p>
  <ScoreBar {score} />
  <Button
    size="small"
    href="{profileUrl(name)}?opponent={encodeURIComponent(viewer)}"
    onclick={() => document.getElementById('games')?.scrollIntoView()}
  >
    {t('profile.versus.games')}
  </Button>
</Panel>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-xl);
  }
</style>
