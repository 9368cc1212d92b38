<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../i18n';
  import { optionsOf } from '../../lobby/choices';
  import { session } from '../../session.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { ownZone } from '../calendar/wording';
  import { planOf, type Draft, type Pace, type Plan } from './draft';
  import Estimate from './Estimate.svelte';
  import MoreChoices from './MoreChoices.svelte';
  import Presets from './Presets.svelte';

  interface Props {
    initial: Draft;
    /** It is a night of a weekly event already. */
    repeats?: boolean;
    action: string;
    save: (plan: Plan) => Promise<unknown>;
    children?: Snippet;
  }

  let { initial, repeats = false, action, save, children }: Props = $props();

  const PACES = optionsOf<Pace>(['live', 'real', 'days'], (pace) => t(`plan.pace.${pace}`));
  const STARTS = optionsOf([false, true], (set) => t(set ? 'plan.start.set' : 'plan.start.hand'));

  let draft = $state(untrack(() => initial));

  const organiser = $derived(!!session.me?.organiser);
  const plan = $derived(planOf(draft, organiser));
  const suggested = $derived(t(`plan.name.${draft.kind}`));
  const zone = t('plan.zone', { zone: ownZone() });
</script>

<Form {action} run={() => save({ ...plan, name: draft.name.trim() || suggested })}>
  <Presets bind:draft />
  <Field label={t('plan.name')} placeholder={suggested} maxlength={80} bind:value={draft.name} />
  {#if draft.kind !== 'arena'}
    <Segmented
      label={t('plan.pace')}
      options={PACES}
      hint={t(`plan.pace.${draft.pace}.hint`)}
      bind:value={draft.pace}
    />
  {/if}
  <Segmented label={t('plan.start')} options={STARTS} bind:value={draft.scheduled} />
  {#if draft.scheduled}
    <Field
      type="datetime-local"
      label={t('plan.startsAt')}
      hint={zone}
      required
      bind:value={draft.starts}
    />
    {#if organiser}
      <Switch label={t('plan.listed')} hint={t('plan.listed.hint')} bind:checked={draft.listed} />
      {#if draft.listed && draft.kind !== 'league'}
        <Switch
          label={t(repeats ? 'plan.weekly.too' : 'plan.weekly')}
          hint={t(repeats ? 'plan.weekly.too.hint' : 'plan.weekly.hint')}
          bind:checked={draft.weekly}
        />
      {/if}
    {/if}
  {/if}
  {#if draft.kind === 'league'}
    <Field
      type="datetime-local"
      label={t('plan.endsAt')}
      hint={zone}
      required
      bind:value={draft.ends}
    />
  {/if}
  {@render children?.()}
  <MoreChoices bind:draft {plan} {organiser} />
  <Estimate {plan} />
</Form>
