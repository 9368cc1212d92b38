<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { session } from '../../session.svelte';
  import Badge from '../../ui/Badge.svelte';
  import { dateText } from '../../ui/format';
  import Icon from '../../ui/Icon.svelte';
  import { termsText, whenText } from './wording';

  /** One tournament, as an item of a list of `.rows`. */
  let { event }: { event: Schemas['TournamentSummary'] } = $props();

  const date = $derived(event.started_at ?? event.starts_at ?? event.finished_at);
  const entry = $derived(
    session.me?.tournaments.find((each) => each.tournament_id === event.tournament_id),
  );
</script>

<li>
  <div class={['leaf', 'data', { now: event.status === 'running' }]}>
    {#if date}
      <span>{dateText(date, { month: 'short' })}</span>
      <b>{dateText(date, { day: 'numeric' })}</b>
    {:else}
      <Icon name="trophy" />
    {/if}
  </div>
  <div class="grow">
    <p class="cluster">
      <a translate="no" href="/tournaments/{event.tournament_id}">{event.name}</a>
      {#if entry && entry.next !== 'left_out'}
        <Badge tone="good">
          {t(entry.next === 'invited' ? 'events.invited' : 'events.entered')}
        </Badge>
      {/if}
    </p>
    <p class="small data">{whenText(event)}</p>
    <p class="soft small data">{termsText(event)}</p>
  </div>
  <Icon name="right" />
</li>

<style>
  li {
    position: relative;
  }
  a {
    min-width: 0;
    color: inherit;
    font-size: var(--text-lg);
    font-weight: var(--bold);
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  a:hover {
    color: var(--link);
  }
  .leaf {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 3.5rem;
    height: 3.5rem;
    border-radius: var(--radius);
    background: var(--surface-sunk);
    line-height: 1.15;
  }
  .now {
    background: var(--good-wash);
  }
  .leaf span {
    font-size: var(--text-xs);
    text-transform: uppercase;
  }
  .leaf b {
    font-size: var(--text-lg);
  }
</style>
