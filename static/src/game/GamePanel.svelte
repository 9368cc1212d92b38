<script lang="ts">
  import { t } from '../i18n';
  import { clockName, rulesName } from '../lobby/choices';
  import { inSeries } from '../lobby/games';
  import { preferences } from '../preferences.svelte';
  import Button from '../ui/Button.svelte';
  import Logo from '../ui/Logo.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import type { LiveGame } from './live.svelte';
  import { PHRASES } from './phrases.svelte';
  import type { Question, Snapshot } from './types';

  /** Who is playing what, and everything a player can do that is not a move. */
  interface Props {
    live: LiveGame;
    game: Snapshot;
    ask: (question: Question) => void;
    /** Closes the drawer, where the panel is one, so that the table shows what came of it. */
    close: () => void;
  }

  let { live, game, ask, close }: Props = $props();

  let unfolded = $state<'phrases' | 'more' | null>(null);

  const { seat, series, clock } = $derived(game);
  const opponent = $derived(seat === null ? undefined : game.players[1 - seat]);
  const human = $derived(opponent?.kind === 'member' || opponent?.kind === 'guest');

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

<div class="about">
  <Logo size={44} />
  <div class="grow">
    {#each [1 - (seat ?? 0), seat ?? 0] as at (at)}<p>
        <PlayerName player={game.players[at]} />
      </p>{/each}
    <p class="soft small">
      {rulesName(game.rules)} · {clockName(clock && `${clock.initial}+${clock.increment}`)}
      {#if seat === null}· {t('game.watching')}{/if}
      {#if inSeries(game) || series.number > 1}· <a href="/series/{series.id}">
          {t('game.number', { count: series.number })}
        </a>{/if}
    </p>
  </div>
</div>

{#if seat !== null}
  <div class="row">
    {#if game.status === 'playing'}
      <Button size="small" onclick={done(() => ask('resign'))}>
        {t('resign.button')}
      </Button>
      {#if human}
        <Button
          size="small"
          disabled={game.draw_offer != null}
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
        {t(preferences.mutePhrases ? 'game.unmutePhrases' : 'game.mutePhrases')}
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
  .about {
    display: flex;
    align-items: center;
    gap: 0.75em;
  }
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
