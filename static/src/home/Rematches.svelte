<script lang="ts">
  import { correspondence } from '../correspondence/tables.svelte';
  import { t } from '../i18n';
  import { describeTable } from '../lobby/choices';
  import { opponentIn, resultText } from '../lobby/games';
  import { challengeAgain } from '../lobby/play.svelte';
  import type { Me } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { rivalryUrl } from '../ui/versus';
  import type { Opponents } from './types';
  import { offersByDays } from './waiting';

  interface Props {
    me: Me;
    opponents: Opponents;
    /** The names of those known to be online. */
    online: string[];
  }

  /** Recent opponents, each one tap from another game on the same terms. */
  let { me, opponents, online }: Props = $props();

  const SHOWN = 3;

  const id = $props.id();
  // Those with whom something is already under way are listed as waiting.
  const engaged = $derived([
    ...[...me.series, me.offer, me.game, ...opponents.recent.filter(offersByDays)].map(
      (own) => own && opponentIn(own).username,
    ),
    ...me.challenges.flatMap(({ host, opponent }) => [host.username, opponent]),
  ]);
  const playingByDays = $derived(correspondence.tables.map((table) => opponentIn(table).username));
  const recent = $derived(
    opponents.recent
      .filter((own) => !engaged.includes(opponentIn(own).username))
      .filter((own) => !(own.game.days && playingByDays.includes(opponentIn(own).username)))
      .slice(0, SHOWN),
  );

  function recordText([wins, losses]: number[]): string {
    const standing = wins > losses ? 'ahead' : wins < losses ? 'behind' : 'level';
    return t(`dashboard.record.${standing}`, { wins, losses });
  }
</script>

{#if recent.length}
  <section aria-labelledby={id}>
    <div class="heading">
      <h2 {id} class="eyebrow" tabindex="-1">{t('lobby.recent')}</h2>
      <p class="soft">{t('dashboard.rematch.terms')}</p>
    </div>
    <ul>
      {#each recent as own (own.game.game_id)}
        {const player = $derived(opponentIn(own))}
        {const games = $derived(opponents.records[player.username]?.games)}
        <li>
          <Avatar {player} size={36} online={online.includes(player.username)} />
          <div class="who" id="{id}-{own.game.game_id}">
            <PlayerName player={{ ...player, rating: null }} link={false} />
            <p class="soft data">
              {#if games}
                <a href={rivalryUrl(me.username, player.username)} title={t('dashboard.record')}>
                  {recordText(games)}
                </a>
              {:else}{resultText(own)}{/if}
            </p>
            <p class="soft data terms">
              {describeTable({
                ...own.game,
                clock: own.game.days ? null : (own.game.clock ?? undefined),
              })}
            </p>
          </div>
          <ActionButton
            size="small"
            icon="rematch"
            aria-describedby="{id}-{own.game.game_id}"
            run={() => challengeAgain(own)}
          >
            {t('lobby.rematch')}
          </ActionButton>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-3);
    min-height: 1.75rem;
  }
  p {
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--table-line);
    border-radius: var(--radius-lg);
    background: #06232bb3;
  }
  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  .data a {
    text-decoration-color: #8fe0d666;
  }
  li > :global(.button) {
    background-color: #ffffff0f;
  }
  li > :global(.button:hover) {
    background-color: #ffffff21;
  }
  @media (width < 62rem) {
    .heading {
      justify-content: space-between;
    }
    ul {
      grid-template-columns: repeat(auto-fit, minmax(6.25rem, 1fr));
      gap: var(--space-2);
    }
    li {
      padding: 0.375rem var(--space-2);
      border-radius: 1rem;
    }
    li:not(:only-child) {
      flex-wrap: wrap;
      justify-content: center;
      gap: var(--space-1) var(--space-3);
      padding: var(--space-2) 0.375rem 0.375rem;
    }
    li:not(:only-child) .who {
      flex-basis: 100%;
      font-size: var(--text-sm);
      text-align: center;
    }
    .terms,
    li:not(:only-child) > :global(.button svg) {
      display: none;
    }
    li:not(:only-child) > :global(.button) {
      width: 100%;
      padding-inline: 0;
    }
  }
</style>
