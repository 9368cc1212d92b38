<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n';
  import { optionsOf } from '../lobby/choices';
  import FormDialog from '../ui/FormDialog.svelte';
  import Segmented from '../ui/Segmented.svelte';

  interface Props {
    daysLeft: number;
    run: (days: number) => Promise<void>;
    onclose: () => void;
  }

  let { daysLeft, run, onclose }: Props = $props();

  const lengths = untrack(() => [...[1, 3, 7, 14].filter((each) => each < daysLeft), daysLeft]);
  const options = optionsOf(lengths, String);

  let days = $state(lengths.at(2) ?? lengths[0]);
</script>

<FormDialog
  title={t('correspondence.holiday')}
  text={t('correspondence.holiday.text')}
  action={t('correspondence.holiday.start')}
  run={() => run(days)}
  {onclose}
>
  <Segmented
    label={t('correspondence.holiday.days')}
    hint={t('correspondence.holiday.left', { count: daysLeft })}
    {options}
    bind:value={days}
  />
</FormDialog>
