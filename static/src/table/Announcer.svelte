<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n';
  import { play } from '../sound';
  import type { Prompt } from './prompt';
  import { describeEvent } from './narration';
  import { nameOf } from './players';
  import type { GameEvent, View, Seating } from './types';

  /** Makes each move heard: a quiet sound for everyone, and its sentences for a screen reader. */
  interface Props {
    events: GameEvent[];
    seating: Seating;
    view: View;
    prompt: Prompt | null;
  }

  let { events, seating, view, prompt }: Props = $props();

  /** More than this many moves at once is a jump, such as a reconnection, and only its end is told. */
  const MOST_TOLD = 3;
  const LINES_KEPT = 4;

  let lines = $state<{ id: number; text: string }[]>([]);
  let heard = untrack(() => events.length);

  /** Each line is a new element, so that the same words twice are still read twice. */
  export function say(text: string): void {
    lines = [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-LINES_KEPT);
  }

  export function summarise(): void {
    const standings = seating.players.map((player, seat) =>
      t('say.standing', {
        name: nameOf(player),
        score: view.scores[seat],
        goal: view.goals[seat],
        count: view.hand_sizes[seat],
      }),
    );
    say([...standings, t('deck.label', { count: view.deck_size }), prompt?.title].join(' '));
  }

  $effect(() => {
    const fresh = events.slice(heard).slice(-MOST_TOLD);
    heard = events.length;
    if (!fresh.length) return;
    untrack(() => {
      play(fresh[0].move === 'draw' ? 'draw' : 'card');
      const asked = view.phase === 'turn' ? [prompt?.title] : [prompt?.title, prompt?.detail];
      say([...fresh.map((event) => describeEvent(event, seating)), ...asked].join(' '));
    });
  });
</script>

<div class="visually-hidden" role="log" aria-label={t('say.label')}>
  {#each lines as { id, text } (id)}<p>{text}</p>{/each}
</div>
