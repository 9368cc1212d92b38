<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import type { Named } from './botName';
  import { hasMet, leadText, rivalryUrl, type VersusRecord } from './versus';

  interface Props {
    /** The viewer, if one of them, comes first. */
    players: [Named, Named];
    /** Their record from the first one's side. Without it, it is fetched. */
    record?: VersusRecord;
    /** It is fetched again whenever this changes, such as a game's id and whether it is over. */
    cue?: string | number | boolean;
    /** Whether it leads to the rivalry's page. */
    link?: boolean;
    /** Whether series are told too, once there are any. */
    series?: boolean;
  }

  /** Two players' record for life, on one line. It is nothing until they have finished a game. */
  let { players, record, cue, link = true, series = true }: Props = $props();

  let fetched = $state.raw<{ pair: string; record: VersusRecord }>();

  // These change only when their values do, unlike the snapshot that they may be read from.
  const [username, other] = $derived(players.map((each) => each.username));
  const latest = $derived(cue);
  const given = $derived(Boolean(record));
  const pair = $derived(rivalryUrl(username, other));
  const shown = $derived(record ?? (fetched?.pair === pair ? fetched.record : undefined));

  $effect(() => {
    if (given) return;
    void latest;
    let current = true;
    http.get('/api/users/{username}/versus/{other}', { path: { username, other } }).then(
      (record) => current && (fetched = { pair, record }),
      // The line is an extra, so it goes rather than stay out of date.
      () => current && (fetched = undefined),
    );
    return () => (current = false);
  });
</script>

{#if shown && hasMet(shown)}
  {const [won, lost] = $derived(shown.series)}
  <svelte:element this={link ? 'a' : 'span'} class="versus data" href={link ? pair : undefined}>
    {leadText(shown, players, username === session.me?.username)}
    {#if series && won + lost}·&nbsp;{t('versus.series', { won, lost })}{/if}
  </svelte:element>
{/if}

<style>
  a {
    position: relative;
    z-index: 1;
    display: inline-block;
    min-height: 24px;
    align-content: center;
  }
</style>
