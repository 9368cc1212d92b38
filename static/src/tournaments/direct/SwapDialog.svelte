<script lang="ts">
  import { untrack } from 'svelte';
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { labelledName } from '../../ui/botName';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Choice from './Choice.svelte';

  interface Props {
    tournament_id: string;
    entrants: Schemas['TournamentPlayer'][];
    reload: () => Promise<unknown>;
    onclose: () => void;
  }

  let { tournament_id, entrants, reload, onclose }: Props = $props();

  const options = untrack(() => entrants)
    .filter(({ status }) => status === 'active')
    .map((each) => ({ value: each.entrant_id, label: labelledName(each) }))
    .sort((one, other) => one.label.localeCompare(other.label));

  let one = $state(options[0].value);
  let other = $state(options[1].value);

  async function swap(): Promise<void> {
    await http.post('/api/tournaments/{tournament_id}/swap', {
      path: { tournament_id },
      body: { entrant_ids: [one, other] },
    });
    await reload();
  }
</script>

<FormDialog
  title={t('direct.swap')}
  text={t('direct.swap.text')}
  action={t('direct.swap.action')}
  run={swap}
  {onclose}
>
  <Choice label={t('direct.swap.one')} {options} bind:value={one} />
  <Choice label={t('direct.swap.other')} {options} bind:value={other} />
</FormDialog>
