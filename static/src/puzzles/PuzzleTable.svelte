<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { http } from '../api/http';
  import { setTitle } from '../attention';
  import { cardNoun } from '../cards/names';
  import { hintText } from '../game/wording';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import { readMove } from '../table/moves';
  import Table from '../table/Table.svelte';
  import type { TablePlayer } from '../table/types';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import { Attempt } from './attempt.svelte';
  import { openNext } from './opening';
  import PuzzleBanner from './PuzzleBanner.svelte';
  import PuzzlePanel from './PuzzlePanel.svelte';
  import { chosenTheme } from './themes';
  import type { Puzzle } from './types';
  import { watchProgress } from './progress.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();

  const players: TablePlayer[] = [
    { username: t('log.you') },
    { username: t('puzzles.opponent'), kind: 'bot' },
  ];
  const attempt = new Attempt(untrack(() => puzzle));
  const leaving = new Task(toastError);
  const progress = watchProgress(() => attempt.last);

  const title = $derived(t(puzzle.daily ? 'puzzles.daily' : 'puzzles.one'));
  const theme = $derived(chosenTheme());
  const { stage, view, choice, hint } = $derived(attempt);
  const playing = $derived(stage === 'asking' || stage === 'moving');
  const remark = $derived.by(() => {
    if (!hint || stage !== 'asking') return undefined;
    if (hint.whole) return hintText(hint.move);
    return t('puzzles.hint.card', { card: cardNoun(readMove(hint.move).cards[0]) });
  });

  const next = () =>
    leaving.run(async () => {
      const path = { puzzle_id: puzzle.puzzle_id };
      if (session.me && !attempt.settled)
        await http.post('/api/puzzles/{puzzle_id}/skip', { path });
      await openNext(theme, puzzle.puzzle_id);
    });

  $effect(() => setTitle(title));
  onDestroy(() => attempt.stop());
</script>

<Table
  {title}
  {players}
  {view}
  {remark}
  rules="cttl"
  seat={0}
  toMove={playing ? Number(!choice) : null}
  legal={choice?.legal}
  refusals={choice?.refusals}
  events={attempt.steps.map(({ event }) => event)}
  onmove={(move) => attempt.move(move)}
  suggestion={remark && hint?.whole ? hint.move : null}
  prompting={playing}
>
  {#snippet meta()}
    <p data-meta>
      <b>{theme ? t(`puzzles.theme.${theme}`) : title}</b>
      <span class="soft">{t('puzzles.difficulty', { rating: puzzle.rating })}</span>
    </p>
  {/snippet}
  {#snippet banner()}<PuzzleBanner {attempt} {players} {next} busy={leaving.busy} />{/snippet}
  {#snippet actions()}
    {#if choice}
      <Button
        icon="hint"
        label={t('puzzles.hint')}
        busy={attempt.hinting.busy}
        onclick={() => attempt.askForHint()}
      />
    {/if}
  {/snippet}
  {#snippet panel()}
    <PuzzlePanel {attempt} progress={progress.value} {next} busy={leaving.busy} />
  {/snippet}
</Table>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.8em;
  }
</style>
