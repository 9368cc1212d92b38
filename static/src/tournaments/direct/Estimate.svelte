<script lang="ts">
  import { http } from '../../api/http';
  import { t } from '../../i18n';
  import { Resource } from '../../ui/resource.svelte';
  import { spanText } from '../calendar/wording';
  import Choice from './Choice.svelte';
  import type { Plan } from './draft';

  /** About how long a tournament would take, for the number of players that its maker expects. */
  let { plan }: { plan: Plan } = $props();

  const SIZES = [4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256];
  const options = SIZES.map((count) => ({ value: count, label: t('events.players', { count }) }));

  let entrants = $state(12);
  // As text, so that typing a name asks nothing.
  const asked = $derived(JSON.stringify({ ...plan, name: '', description: '', entrants }));
  const estimate = new Resource(() =>
    http.post('/api/tournaments/estimate', { body: JSON.parse(asked) }),
  );

  const sentence = $derived.by(() => {
    if (!estimate.value) return '';
    const { seconds, rounds, largest_field } = estimate.value;
    const time = spanText(seconds);
    if (entrants > largest_field) return t('plan.estimate.full', { count: largest_field });
    if (plan.ends_at) return t('plan.estimate.league', { count: entrants - 1, time });
    return rounds
      ? t('plan.estimate', { count: rounds, time })
      : t('plan.estimate.arena', { time });
  });
</script>

<div class="estimate">
  <Choice label={t('plan.expected')} {options} bind:value={entrants} />
  <p role="status">{sentence}</p>
</div>

<style>
  .estimate {
    display: grid;
    grid-template-columns: 9.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--brass-wash);
  }
</style>
