<script lang="ts">
  import type { Snippet } from 'svelte';
  import { connection } from '../api/socket.svelte';
  import { t } from '../i18n';
  import { shortNameOf } from '../table/players';
  import Button from '../ui/Button.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import type { LiveGame } from './live.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { lostSeat } from './seats.svelte';
  import SignedOut from './SignedOut.svelte';
  import type { Snapshot } from './types';
  import { formatTime } from './wording';

  /** The most pressing of a lost connection, a lost seat, an absent player and a draw offer. */
  let { live, game, otherwise }: { live: LiveGame; game: Snapshot; otherwise?: Snippet } = $props();

  const CARRY_ON_DAYS = 3;

  const gone = $derived([0, 1].find((seat) => seat !== game.seat && game.away?.[seat] != null));
  const lost = $derived(live.sending ? 'notice.offline.move' : 'notice.offline');
  const offerer = $derived(game.draw_offer ?? null);
  const formerSeat = $derived(lostSeat(game));
</script>

{#if connection.lost || live.retrying}
  <NoticeBar bad icon="offline" text={t(connection.lost ? lost : 'notice.retrying')} />
{:else if formerSeat !== null}
  <SignedOut {game} seat={formerSeat} />
{:else if game.status !== 'playing'}
  <!-- Only a game in play has absences and offers. -->
{:else if gone !== undefined}
  {const name = $derived(shortNameOf(game.players[gone]))}
  {const left = $derived(live.left(game.away?.[gone] ?? 0))}
  {#if game.seat === null}
    <NoticeBar icon="leave" text={t('notice.gone', { name })} />
  {:else if game.may_carry_on}
    <NoticeBar icon="leave" text={t('notice.carryOn', { name, count: CARRY_ON_DAYS })}>
      <Button
        variant="primary"
        size="small"
        onclick={() => live.send('game:carry_on', { days: CARRY_ON_DAYS })}
      >
        {t('notice.carryOn.button')}
      </Button>
      <Button size="small" disabled={left > 0} onclick={() => live.send('game:claim')}>
        {t('notice.claim')}
        {#if left}<span role="timer" translate="no">{formatTime(left)}</span>{/if}
      </Button>
    </NoticeBar>
  {:else if left}
    <NoticeBar icon="leave">
      {#snippet text()}
        <Sentence key="notice.away" params={{ name }}>
          {#snippet time()}<b role="timer" aria-live="off" translate="no">
              {formatTime(left)}
            </b>{/snippet}
        </Sentence>
      {/snippet}
    </NoticeBar>
  {:else}
    <NoticeBar icon="leave" text={t('notice.gone', { name })}>
      <Button variant="primary" size="small" onclick={() => live.send('game:claim')}>
        {t('notice.claim')}
      </Button>
    </NoticeBar>
  {/if}
{:else if offerer !== null && offerer === game.seat}
  <NoticeBar icon="half" text={t('notice.draw.mine')}>
    <Button size="small" onclick={() => live.send('game:decline')}>{t('notice.withdraw')}</Button>
  </NoticeBar>
{:else if offerer !== null && game.seat !== null}
  <NoticeBar icon="half" text={t('notice.draw', { name: shortNameOf(game.players[offerer]) })}>
    <Button size="small" onclick={() => live.send('game:draw')}>{t('notice.accept')}</Button>
    <Button size="small" onclick={() => live.send('game:decline')}>{t('notice.decline')}</Button>
  </NoticeBar>
{:else if game.seat !== null && game.draw_declined === 1 - game.seat}
  <NoticeBar
    icon="half"
    text={t('notice.draw.declined', { name: shortNameOf(game.players[1 - game.seat]) })}
  />
{:else}
  {@render otherwise?.()}
{/if}
