<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Panel from '../ui/Panel.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { Choices } from './choices.svelte';

  type Hours = Choices['quiet_hours'];

  let { hours, onchange }: { hours: Hours; onchange: (hours: Hours) => void } = $props();

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const spell = (name: string) => name.replaceAll('_', ' ');

  let start = $derived(hours?.start ?? '22:00');
  let end = $derived(hours?.end ?? '08:00');

  /** Times are saved only when they are whole and differ, which they may not in mid-typing. */
  function save(time_zone = hours?.time_zone ?? zone): void {
    if (start && end && start !== end) onchange({ start, end, time_zone });
  }
</script>

<Panel title={t('choices.quiet')} lead={t('choices.quiet.lead')}>
  <Switch
    label={t('choices.quiet.use')}
    bind:checked={() => hours !== null, (on) => (on ? save() : onchange(null))}
  />
  {#if hours}
    <div class="times" onchange={() => save()}>
      <Field type="time" label={t('choices.quiet.start')} bind:value={start} />
      <Field
        type="time"
        label={t('choices.quiet.end')}
        error={start === end ? t('choices.quiet.same') : undefined}
        bind:value={end}
      />
    </div>
    <div class="cluster">
      <p class="soft small">{t('choices.quiet.zone', { zone: spell(hours.time_zone) })}</p>
      {#if hours.time_zone !== zone}
        <Button size="small" onclick={() => save(zone)}>
          {t('choices.quiet.useZone', { zone: spell(zone) })}
        </Button>
      {/if}
    </div>
  {/if}
</Panel>

<style>
  .times {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 11rem));
    align-items: start;
    gap: var(--space-3);
  }
</style>
