<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import { shownName } from '../ui/names';
  import type { LiveTournament } from './live.svelte';
  import MatchCard from './MatchCard.svelte';
  import Stepper from './Stepper.svelte';
  import type { Page } from './types';
  import { stageText } from './wording';

  type Slot = Schemas['BracketSlot'];

  interface Props {
    live: LiveTournament;
    page: Page;
    section: Slot['section'];
    slots: Slot[];
  }

  /** As many stages as fit side by side, beginning near the one in play, with no sideways scrolling. */
  let { live, page, section, slots }: Props = $props();

  const COLUMN_PX = 150;

  let width = $state(0);

  const stages = $derived(
    [...new Set(slots.map(({ stage }) => stage))]
      .toSorted((a, b) => a - b)
      .map((stage) => slots.filter((slot) => slot.stage === stage)),
  );
  const fitting = $derived(Math.min(stages.length, Math.max(1, Math.floor(width / COLUMN_PX))));
  const last = $derived(stages.length - fitting + 1);
  const isOpen = ({ match, sides }: Slot) =>
    match?.status !== 'over' && !sides.some(({ nobody }) => nobody);
  const inPlay = $derived(
    Math.min(last, stages.findIndex((stage) => stage.some(isOpen)) + 1 || last),
  );
  let first = $derived(inPlay);

  function titleOf(index: number): string {
    if (stages[index][0].if_needed) return t('tournament.stage.again');
    const double = page.format === 'double_knockout';
    return stageText(section, stages.length - 1 - index, index + 1, double);
  }
</script>

<div bind:clientWidth={width}>
  <Stepper
    {last}
    text={t('tournament.bracket.stages', { first, count: stages.length })}
    bind:value={first}
  />
  <div class="stages">
    {#each stages as stage, index (index)}
      {#if index >= first - 1 && index < first - 1 + fitting}
        {const feedsPairs = $derived(stages[index + 1]?.length === stage.length / 2)}
        <div class="stage">
          <h3 class="eyebrow">{titleOf(index)}</h3>
          <ol class={{ feedsPairs, feeds: stages[index + 1] }}>
            {#each stage as { slot, match, sides } (slot)}
              <li>
                <div
                  class={[
                    'slot small',
                    {
                      own: sides.some((side) => side.entrant_id === page.viewer.entry?.entrant_id),
                    },
                  ]}
                >
                  {#if match?.players[1]}
                    <MatchCard {match} score={live.scores[match.match_id]} />
                  {:else}
                    {#each sides as { username, nobody }, side (side)}
                      <p class={{ soft: !username }}>
                        {username
                          ? shownName(username)
                          : t(nobody ? 'tournament.match.bye' : 'tournament.bracket.unknown')}
                      </p>
                    {/each}
                  {/if}
                </div>
              </li>
            {/each}
          </ol>
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .stages {
    display: grid;
    grid-auto-columns: minmax(0, 16rem);
    grid-auto-flow: column;
  }
  .stage {
    display: grid;
    grid-template: 2.4rem 1fr / minmax(0, 1fr);
  }
  h3 {
    align-self: center;
    letter-spacing: 0.04em;
  }
  ol {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding: var(--space-1) 1rem var(--space-1) 0;
  }
  .slot {
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
  }
  .own {
    border-color: var(--brass-text);
    box-shadow: inset 3px 0 var(--brass-text);
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* The lines along which winners go on. */
  .feeds li::after,
  .feedsPairs li:nth-child(even)::before {
    content: '';
    position: absolute;
    inset: 50% 0 auto auto;
    width: 1rem;
    border: 0 solid var(--line-strong);
    border-top-width: 1px;
  }
  .feedsPairs li::after {
    inset: 50% 0.5rem 0 auto;
    width: 0.5rem;
    border-width: 1px 1px 0 0;
  }
  .feedsPairs li:nth-child(even)::after {
    inset: 0 0.5rem 50% auto;
    border-width: 0 1px 1px 0;
  }
  .feedsPairs li:nth-child(even)::before {
    top: 0;
    width: 0.5rem;
  }
</style>
