<script lang="ts">
  import { locale, t } from '../i18n';
  import Speech from '../learn/Speech.svelte';
  import { logEntries } from '../table/narration';
  import type { TablePlayer } from '../table/types';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Text from '../ui/Text.svelte';
  import type { Attempt } from './attempt.svelte';
  import { goalText } from './goal';
  import { isIdea } from './themes';

  interface Props {
    attempt: Attempt;
    players: TablePlayer[];
    next: () => void;
    busy: boolean;
  }

  /** The task, and then the idea that solved it or the reply that spoiled it. */
  let { attempt, players, next, busy }: Props = $props();

  const { puzzle, stage, right, last } = $derived(attempt);
  const ended = $derived(stage === 'solved' || stage === 'wrong');
  const change = $derived(ended ? (last?.rating_change ?? null) : null);

  function refutation(): string {
    const events = attempt.steps.slice(right?.steps.length).map(({ event }) => event);
    const [own, ...replies] = logEntries(events, { players, seat: 0 });
    return (replies.length ? replies : [own]).map(({ text }) => text).join(' ');
  }

  const [heading, words] = $derived.by(() => {
    if (stage === 'wrong')
      return [t(last?.winner === 1 ? 'puzzles.wrong.lost' : 'puzzles.wrong.late'), refutation()];
    const idea = right?.themes.find(isIdea);
    if (idea)
      return [t('puzzles.solved', { idea: t(`puzzles.theme.${idea}`) }), t(`puzzles.idea.${idea}`)];
    // In their turn, neither count of the turns that are left would read right.
    if (puzzle.goal === 'win' && right?.steps.at(-1)?.view.turn === 1)
      return [t('puzzles.ask.more'), ''];
    return [goalText(puzzle, right?.steps), t(`puzzles.ask.${right ? 'more' : puzzle.goal}`)];
  });

  function showMe(): void {
    attempt.takeBack();
    void attempt.askForHint(true);
  }
</script>

{#snippet buttons()}
  {#if stage === 'solved'}
    <Button variant="primary" {busy} onclick={next}>
      {t('puzzles.next')}<Icon name="forward" />
    </Button>
  {:else}
    <Button variant="primary" icon="rematch" onclick={() => attempt.takeBack()}>
      {t('common.retry')}
    </Button>
    <Button icon="hint" onclick={showMe}>{t('puzzles.showMe')}</Button>
  {/if}
{/snippet}

<Speech
  label={t('puzzles.one')}
  stage={stage === 'solved' ? 'done' : stage === 'wrong' ? 'failed' : stage}
  buttons={ended ? buttons : undefined}
>
  <div class="heading">
    <h2>{heading}</h2>
    {#if change !== null}
      <Badge tone={stage === 'solved' ? 'good' : 'bad'}>
        {t('puzzles.change', {
          change: change.toLocaleString(locale(), { signDisplay: 'always' }),
        })}
      </Badge>
    {/if}
  </div>
  <p><Text text={words} /></p>
</Speech>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.6em;
  }
  h2 {
    font-size: 1.2em;
  }
</style>
