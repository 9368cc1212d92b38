<script lang="ts">
  import { untrack } from 'svelte';
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { optionsOf } from '../../lobby/choices';
  import FormDialog from '../../ui/FormDialog.svelte';
  import { shownName } from '../../ui/names';
  import RadioGroup from '../../ui/RadioGroup.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  interface Props {
    page: Schemas['TournamentPage'];
    match: Schemas['TournamentMatch'];
    reload: () => Promise<unknown>;
    onclose: () => void;
  }

  let { page, match, reload, onclose }: Props = $props();

  const DRAW = -1;
  // Fixed on opening, so that a game which ends meanwhile does not change what the form says.
  const { match_id, players, status, winner_side, result } = untrack(() => match);
  const correcting = status === 'over';

  let side = $state(winner_side ?? (result === 'played' ? DRAW : undefined));
  let losersGames = $state(0);

  const needed = $derived((page.best_of + 1) / 2);
  const scored = $derived(page.real_cards && needed > 1);
  const drawable = $derived(page.best_of === 1 && !page.format.endsWith('knockout'));
  const options = $derived(
    optionsOf(drawable ? [0, 1, DRAW] : [0, 1], (each) =>
      each === DRAW
        ? t('direct.result.draw')
        : t('direct.result.won', { name: shownName(players[each]!) }),
    ),
  );
  const text = $derived.by(() => {
    if (correcting) return page.rated ? t('direct.result.ratings') : undefined;
    return status === 'playing' && !page.real_cards ? t('direct.result.aborts') : undefined;
  });

  async function save(): Promise<void> {
    const wins = side ? [losersGames, needed] : [needed, losersGames];
    await http.post('/api/tournaments/{tournament_id}/matches/{match_id}/result', {
      path: { tournament_id: page.tournament_id, match_id },
      body: { winner: null, winner_side: side === DRAW ? null : side, wins: scored ? wins : null },
    });
    await reload();
  }
</script>

<FormDialog
  title={t(correcting ? 'direct.result.correct' : 'direct.result')}
  {text}
  action={t('direct.result.save')}
  run={save}
  {onclose}
>
  <RadioGroup label={t('direct.result.who')} {options} bind:value={side} />
  {#if scored}
    <Segmented
      label={t('direct.result.score')}
      options={optionsOf([...Array(needed).keys()], (lost) => `${needed}–${lost}`)}
      bind:value={losersGames}
    />
  {/if}
</FormDialog>
