<script lang="ts">
  import { http } from '../api/http';
  import type { Player } from '../api/types';
  import { t } from '../i18n';
  import ChallengeDialog from '../lobby/ChallengeDialog.svelte';
  import GameHistory from '../profile/GameHistory.svelte';
  import StatTiles from '../profile/StatTiles.svelte';
  import PlayAgain from '../series/PlayAgain.svelte';
  import RecentResults from '../series/RecentResults.svelte';
  import { fromOtherSide, headlineOf, statsOf } from '../series/rivalry';
  import Scoreboard from '../series/Scoreboard.svelte';
  import { session } from '../session.svelte';
  import BannerPage from '../ui/BannerPage.svelte';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { dateText } from '../ui/format';
  import LoadError from '../ui/LoadError.svelte';
  import { refOf } from '../ui/playerRef';
  import { Resource } from '../ui/resource.svelte';

  let { name, other }: { name: string; other: string } = $props();

  const POLL_MS = 15_000;

  let challenging = $state(false);

  // Once it has found the two, the page stays with them through a change of name.
  let found: { username: string; other: string } | undefined;

  const resource = new Resource(async () => {
    const path = found ?? { username: name, other };
    const rivalry = await http.get('/api/users/{username}/rivalry/{other}', { path });
    found = { username: refOf(rivalry.players[0]), other: refOf(rivalry.players[1]) };
    return rivalry;
  }).keepFresh(() => session.me, POLL_MS);

  const isMe = ({ player_id }: Player) => player_id === session.me?.player_id;
</script>

{#if resource.value && session.ready}
  <!-- Both rivals open the same link, and each finds themselves on the left. -->
  {const rivalry = $derived(
    isMe(resource.value.players[1]) ? fromOtherSide(resource.value) : resource.value,
  )}
  {const { players, since, last_game, game_id, can_play } = $derived(rivalry)}
  {const [wins, losses, draws] = $derived(rivalry.games)}
  {const [first, second] = $derived(players.map(labelledName))}
  {const own = $derived(isMe(players[0]))}
  <BannerPage title={t('game.title', { first, second })}>
    {#snippet banner()}
      <div class="centred">
        <p class="eyebrow">
          {since
            ? t('rivalry.since', { date: dateText(since, { month: 'long', year: 'numeric' }) })
            : t('rivalry.title')}
        </p>
        <h1>{headlineOf(rivalry, own)}</h1>
      </div>
      <Scoreboard {players} wins={[wins, losses]}>
        {#if draws}<p class="soft small">{t('people.draws', { count: draws })}</p>{/if}
      </Scoreboard>
      <div class="centred">
        {#if game_id}
          <Button variant="primary" icon={own ? 'cards' : 'eye'} href="/game/{game_id}">
            {t(own ? 'lobby.resume' : 'lobby.watch')}
          </Button>
        {:else if can_play && last_game}
          <PlayAgain opponent={players[1]} last={last_game} />
        {:else if can_play}
          <Button variant="primary" icon="swords" onclick={() => (challenging = true)}>
            {t('lobby.challenge')}
          </Button>
        {/if}
      </div>
    {/snippet}

    <div class="details stack">
      {#if last_game}
        <StatTiles stats={statsOf(rivalry, own)} />
        {#if rivalry.recent.length > 2}<RecentResults {players} results={rivalry.recent} />{/if}
        <GameHistory
          username={players[0].username}
          rival={players[1].username}
          played={wins + losses + draws}
        />
      {:else}
        <div class="panel">
          <EmptyState icon="swords" title={t('rivalry.empty')} text={t('rivalry.empty.text')} />
        </div>
      {/if}
    </div>
  </BannerPage>
  {#if challenging}<ChallengeDialog
      opponent={players[1]}
      onclose={() => (challenging = false)}
    />{/if}
{:else}
  <LoadError {resource} title={t('rivalry.missing')} lead={t('rivalry.missing.text')}>
    <Button variant="primary" href="/leaderboard">{t('nav.leaderboard')}</Button>
  </LoadError>
{/if}

<style>
  .details {
    width: 100%;
    max-width: 50rem;
    margin-inline: auto;
  }
</style>
