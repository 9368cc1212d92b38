<script lang="ts">
  import { t } from '../../i18n';
  import { clockHint, clockName, lengthName, optionsOf } from '../../lobby/choices';
  import RulesChoice from '../../lobby/RulesChoice.svelte';
  import NoteField from '../../ui/NoteField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { spanText } from '../calendar/wording';
  import Choice from './Choice.svelte';
  import type { Draft, Kind, Plan } from './draft';

  interface Props {
    draft: Draft;
    /** What the draft comes to. */
    plan: Plan;
    organiser: boolean;
  }

  let { draft = $bindable(), plan, organiser }: Props = $props();

  const KINDS = optionsOf<Kind>(
    ['swiss', 'arena', 'round_robin', 'league', 'knockout', 'double_knockout'],
    (kind) => t(`events.kind.${kind}`),
  );
  const LENGTHS = optionsOf<Draft['bestOf']>([1, 3, 5, 7], lengthName);
  const DAYS = optionsOf<Draft['days']>([1, 3, 7, 14], String);
  const ROUNDS = optionsOf([...Array(21).keys()], (count) =>
    count ? String(count) : t('plan.rounds.auto'),
  );

  /** The usual values, and whatever a program chose. */
  const including = <T,>(usual: T[], chosen: T) => [...new Set([...usual, chosen])];
  const clocks = including(['', '180+2', '300+5', '600+10'], draft.clock);
  const minutes = including([15, 30, 45, 60, 90, 120, 180], draft.minutes);
  const breaks = including([0, 30, 60, 120, 300, 600], draft.breakSeconds);

  const live = $derived(!plan.real_cards && !plan.days);
</script>

<details>
  <summary>{t('plan.more')}</summary>
  <div class="stack">
    <Choice
      label={t('plan.kind')}
      options={KINDS}
      hint={t(`plan.kind.${draft.kind}`)}
      bind:value={draft.kind}
    />
    {#if draft.kind === 'arena'}
      <Choice
        label={t('plan.minutes')}
        options={optionsOf(minutes, (each) => spanText(60 * each, 1))}
        bind:value={draft.minutes}
      />
    {:else}
      {#if draft.kind === 'swiss'}
        <Choice label={t('plan.rounds')} options={ROUNDS} bind:value={draft.rounds} />
      {/if}
      <Segmented label={t('plan.length')} options={LENGTHS} bind:value={draft.bestOf} />
    {/if}
    {#if live}
      <Choice
        label={t('setup.clock')}
        options={optionsOf(clocks, (each) => (each ? clockName(each) : t('plan.clock.ranked')))}
        hint={draft.clock ? clockHint(draft.clock) : undefined}
        bind:value={draft.clock}
      />
    {:else if plan.days}
      <Segmented label={t('setup.days')} options={DAYS} bind:value={draft.days} />
    {/if}
    {#if organiser && live}
      <Switch label={t('plan.rated')} hint={t('plan.rated.hint')} bind:checked={draft.rated} />
    {/if}
    {#if !plan.rated}
      <RulesChoice bind:value={() => draft.rules, (id) => (draft.rules = id as Draft['rules'])} />
      <Switch label={t('plan.guests')} hint={t('plan.guests.hint')} bind:checked={draft.guests} />
      {#if !plan.real_cards}<Switch
          label={t('plan.bots')}
          hint={t('plan.bots.hint')}
          bind:checked={draft.bots}
        />{/if}
    {/if}
    {#if draft.kind !== 'arena' && draft.kind !== 'league'}
      <Switch label={t('plan.byHand')} hint={t('plan.byHand.hint')} bind:checked={draft.byHand} />
      {#if !draft.byHand}
        <Choice
          label={t('plan.break')}
          options={optionsOf(breaks, (each) => (each ? spanText(each, 1) : t('plan.break.none')))}
          bind:value={draft.breakSeconds}
        />
      {/if}
    {/if}
    <NoteField label={t('plan.description')} required={false} bind:value={draft.description} />
  </div>
</details>

<style>
  summary {
    padding-block: var(--space-2);
    color: var(--link);
    font-weight: var(--bold);
    cursor: pointer;
  }
  .stack {
    padding-top: var(--space-2);
  }
</style>
