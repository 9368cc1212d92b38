<script lang="ts">
  import { t } from '../i18n';
  import { paceName, rulesName } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import { preferences } from '../preferences.svelte';
  import Button from '../ui/Button.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { settle } from '../ui/settle';
  import Text from '../ui/Text.svelte';
  import type { LiveGame } from './live.svelte';
  import { PHRASES } from './phrases.svelte';
  import Record from './Record.svelte';
  import { lostSeat } from './seats.svelte';
  import type { Additions, Question, Snapshot } from './types';

  /** Who is playing what, and everything a player can do that is not a move. */
  interface Props {
    live: LiveGame;
    game: Snapshot;
    ask: (question: Question) => void;
    /** Closes the drawer, where the panel is one, so that the table shows what came of it. */
    close: () => void;
    controls?: Additions['controls'];
  }

  let { live, game, ask, close, controls }: Props = $props();

  let unfolded = $state<'phrases' | 'more' | null>(null);

  const { seat, series, clock } = $derived(game);
  const opponent = $derived(seat === null ? undefined : game.players[1 - seat]);
  const human = $derived(opponent?.kind === 'member' || opponent?.kind === 'guest');
  const drawsUsedUp = $derived(
    game.status === 'playing' && game.draw_barred === seat && game.draw_offer == null,
  );

  function done(act: () => unknown) {
    return () => {
      act();
      unfolded = null;
      close();
    };
  }
</script>

{#snippet fold(name: 'phrases' | 'more', icon: 'chat' | 'more')}
  <Button
    {icon}
    label={t(`game.${name}`)}
    aria-expanded={unfolded === name}
    onclick={() => (unfolded = unfolded === name ? null : name)}
  />
{/snippet}

<div>
  {#each [1 - (seat ?? 0), seat ?? 0] as at (at)}<p>
      <PlayerName player={game.players[at]} />
    </p>{/each}
  <p class="soft small data">
    {rulesName(game.rules)} · {paceName({
      clock: clock && `${clock.initial}+${clock.increment}`,
      days: game.correspondence?.days,
    })}
    {#if seat === null && lostSeat(game) === null}<span>· {t('game.watching')}</span>{/if}
    {#if inSeries(game) || series.number > 1}· <a href="/series/{series.id}">
        {t('game.number', { count: series.number })}
      </a>{/if}
  </p>
  <p class="small"><Record {game} /></p>
</div>

{#if seat !== null}
  <!-- In the drawer, a notice that comes or goes moves these buttons. -->
  <div class="row" {@attach settle(`${game.status} ${game.draw_offer} ${!game.away}`)}>
    {#if game.status === 'playing'}
      <Button size="small" onclick={done(() => ask('resign'))}>
        {t('resign.button')}
      </Button>
      {#if human}
        <Button
          size="small"
          disabled={game.draw_offer != null || drawsUsedUp}
          onclick={done(() => live.send('game:draw'))}
        >
          {t('game.offerDraw')}
        </Button>
      {/if}
    {/if}
    {#if human}
      {@render fold('phrases', 'chat')}
      {@render fold('more', 'more')}
    {/if}
  </div>
  {#if drawsUsedUp}<p class="soft small">{t('game.drawsUsedUp')}</p>{/if}
  {@render controls?.(close)}
  {#if unfolded === 'phrases'}
    <div class="row">
      {#each PHRASES as phrase (phrase)}
        <Button size="small" onclick={done(() => live.send('game:phrase', { phrase }))}>
          {t(`phrase.${phrase}`)}
        </Button>
      {/each}
      <Button
        size="small"
        variant="ghost"
        onclick={() => (preferences.mutePhrases = !preferences.mutePhrases)}
      >
        <Text text={t(preferences.mutePhrases ? 'game.unmutePhrases' : 'game.mutePhrases')} />
      </Button>
    </div>
  {:else if unfolded === 'more'}
    <div class="row">
      <Button size="small" icon="block" onclick={done(() => ask('report'))}>
        {t('game.report')}
      </Button>
      {#if inSeries(game) && !series.over}
        <Button size="small" icon="leave" onclick={done(() => ask('leave'))}>
          {t('leave.button')}
        </Button>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .row > :global(*) {
    flex: 1 1 auto;
  }
  .row > :global(.small) {
    padding-inline: 0.4em;
  }
</style>
