<script lang="ts">
  import { setTitle } from '../attention';
  import CorrespondencePanel from '../correspondence/CorrespondencePanel.svelte';
  import { t } from '../i18n';
  import Hero from '../lobby/Hero.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import Primer from '../lobby/Primer.svelte';
  import DailyPuzzle from '../puzzles/DailyPuzzle.svelte';
  import { session } from '../session.svelte';
  import NextEvent from '../tournaments/calendar/NextEvent.svelte';

  setTitle(t('home.title'));

  // A first game by correspondence lasts weeks, and the welcome would push it off the screen.
  const played = $derived(session.me?.has_played || !!session.me?.correspondence.length);
</script>

{#snippet newcomer()}
  <Hero />
  <div class="lobby">
    <Lobby><CorrespondencePanel /><NextEvent /></Lobby><DailyPuzzle /><Primer />
  </div>
{/snippet}

{#if played}
  {#await import('../home/Dashboard.svelte')}
    <div class="pending"></div>
  {:then { default: Dashboard }}
    {#if session.me}{#key session.me.username}<Dashboard me={session.me} />{/key}{/if}
  {:catch}
    <!-- Its files are out of reach, but every way to a game is on this page too. -->
    {@render newcomer()}
  {/await}
{:else if session.ready}
  {@render newcomer()}
{:else}
  <div class="pending"></div>
{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(3rem, 6vw, 4.5rem);
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-5) var(--gutter) 5rem;
  }
  .pending {
    min-height: 100dvh;
    background: var(--water);
  }
</style>
