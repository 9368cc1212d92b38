<script lang="ts">
  import type { Profile, Schemas } from '../api/types';
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import ScoreBar from '../ui/ScoreBar.svelte';
  import { rivalryUrl } from '../ui/versus';

  interface Props {
    me: Me;
    profile: Profile;
    relation: Schemas['Relation'];
  }

  /** The viewer's record for life against the player whose profile this is. */
  let { me, profile, relation }: Props = $props();

  const { wins, losses } = $derived(relation.head_to_head);
  const [won, lost] = $derived(relation.series);
  const standing = $derived(wins > losses ? 'ahead' : wins < losses ? 'behind' : 'level');
</script>

<Panel title={t('profile.versus')}>
  {#snippet aside()}
    {#if won + lost}<span class="soft small data">{t('versus.series', { won, lost })}</span>{/if}
  {/snippet}
  <p>
    <Avatar player={me} />
    <b>{t(`versus.short.${standing}`, { wins, losses })}</b>
    <Avatar player={profile} />
  </p>
  <ScoreBar score={relation.head_to_head} />
  <Button size="small" href={rivalryUrl(me.username, profile.username)}>
    {t('profile.versus.games')}
  </Button>
</Panel>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
