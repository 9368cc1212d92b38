<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import type { Seat } from '../table/types';
  import Button from '../ui/Button.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import type { Snapshot } from './types';

  /** Tells a player why they have become a spectator of their own game. */
  let { game, seat }: { game: Snapshot; seat: Seat } = $props();

  const { username: name, kind } = $derived(game.players[seat]);
  const other = $derived(session.me && session.me.username !== name ? session.me : null);

  onMount(refresh);
</script>

{#if kind === 'member' && (!other || other.guest)}
  <NoticeBar
    bad
    icon="lock"
    text={t(game.status === 'over' ? 'notice.signedOut.over' : 'notice.signedOut', { name })}
  >
    <Button variant="primary" size="small" href={returningHere('/login')}>
      {t('auth.signIn')}
    </Button>
  </NoticeBar>
{:else if game.status === 'over'}
  <!-- Nothing is left to lose, and signing in would not bring the seat back. -->
{:else if other}
  <NoticeBar bad icon="lock" text={t('notice.otherAccount', { name, other: other.username })} />
{:else}
  <NoticeBar bad icon="lock" text={t('notice.signedOut.guest', { name })} />
{/if}
