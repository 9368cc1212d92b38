<script lang="ts">
  import { t } from '../i18n';
  import Badge from './Badge.svelte';
  import BotLabel from './BotLabel.svelte';
  import { hasNickname } from './nicknames';

  interface Props {
    player: {
      username: string;
      kind?: string;
      rating?: number | null;
      provisional?: boolean;
      avatar?: string | null;
      bot?: boolean;
    };
    /** Whether a member's name leads to their profile. */
    link?: boolean;
  }

  let { player, link = true }: Props = $props();

  const kind = $derived(player.kind ?? 'member');
</script>

<span class="player">
  {#if link && kind === 'member'}
    <a translate="no" href="/player/{encodeURIComponent(player.username)}">{player.username}</a>
  {:else if kind === 'deleted'}
    <b>{t('table.deleted')}</b>
  {:else}
    <b translate="no">{player.username}</b>
  {/if}
  {#if kind === 'bot' || player.bot}
    <BotLabel />
  {:else if hasNickname(player)}
    <Badge>{t('player.guest')}</Badge>
  {:else if player.rating != null}
    <span class="soft small data" translate="no">
      {Math.round(player.rating)}{player.provisional ? '?' : ''}
    </span>
  {/if}
</span>

<style>
  .player {
    display: inline-flex;
    align-items: baseline;
    gap: 0.35em;
    max-width: 100%;
    white-space: nowrap;
  }
  a,
  b {
    overflow: hidden;
    color: inherit;
    font-weight: var(--bold);
    text-overflow: ellipsis;
    unicode-bidi: plaintext;
  }
  a:not(:hover) {
    text-decoration: none;
  }
</style>
