<script lang="ts">
  import type { Leaderboard, Standing } from '../api/types';
  import { t } from '../i18n';
  import { joinParts } from '../lobby/choices';
  import { navigate, returningHere } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import { ratingText } from '../ui/format';
  import { urlWith } from '../ui/urls';
  import { nextPlaceText } from './movement';
  import PlaceCard from './PlaceCard.svelte';
  import RankMovement from './RankMovement.svelte';

  /** Where the viewer stands, on the whole ladder or among `friends`. */
  let { board, friends }: { board: Leaderboard; friends: boolean } = $props();

  const PAGE_SIZE = 50;

  const { me, next_place } = $derived(board);

  function outlook({ rank, unlisted, games_needed }: Standing): string {
    if (unlisted) return t('leaderboard.you.unlisted');
    if (!rank) return t('leaderboard.needs', { count: games_needed });
    return friends && !next_place ? t('leaderboard.next.friends') : nextPlaceText(next_place);
  }

  function showRow({ username, rank }: Standing): void {
    const here = board.players.some((each) => each.username === username);
    const page = Math.ceil((rank ?? 1) / PAGE_SIZE);
    navigate(`${urlWith(here ? { page: board.page } : { search: '', view: '', page })}#you`);
  }
</script>

{#if me}
  <PlaceCard text={joinParts(t('leaderboard.you.rating', { rating: ratingText(me) }), outlook(me))}>
    {#snippet title()}
      {me.rank ? t('leaderboard.you', { rank: me.rank }) : t('leaderboard.you.unranked')}
      <RankMovement standing={me} />
    {/snippet}
    {#if me.rank}
      <Button size="small" onclick={() => showRow(me)}>{t('leaderboard.show')}</Button>
    {:else}
      <Button variant="primary" size="small" href="/">{t('people.play')}</Button>
    {/if}
  </PlaceCard>
{:else}
  <PlaceCard>
    {#snippet title()}{t('leaderboard.join')}{/snippet}
    <Button variant="primary" size="small" href={returningHere('/register')}>
      {t('auth.register')}
    </Button>
  </PlaceCard>
{/if}
