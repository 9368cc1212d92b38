<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import { dateText } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';

  /** A player's finishes in the first three of a tournament. Without any, it takes no room. */
  let { username }: { username: string } = $props();

  const SHOWN_AT_FIRST = 3;
  const MEDALS = ['first', 'second', 'third'] as const;

  let all = $state(false);

  // It changes only when the name does, unlike the profile that it is read from.
  const owner = $derived(username);
  const resource = new Resource(() =>
    http.get('/api/users/{username}/places', { path: { username: owner } }),
  );
</script>

{#if resource.value?.places.length}
  {const { places, counts } = $derived(resource.value)}
  <Panel title={t('places.title')}>
    {#snippet aside()}
      <p class="counts small data">
        {#each MEDALS as medal, index (medal)}
          {const count = $derived(counts[index])}
          {#if count}
            <span role="img" aria-label={t(`places.count.${medal}`, { count })}>
              <span class={['medal', medal]}><Icon name="trophy" size="1em" /></span>{count}
            </span>
          {/if}
        {/each}
      </p>
    {/snippet}
    <ul class="rows">
      {#each all ? places : places.slice(0, SHOWN_AT_FIRST) as each (each.tournament_id)}
        {const medal = $derived(MEDALS[each.place - 1])}
        <li>
          <b class={['medal large', medal]} aria-hidden="true">{each.place}</b>
          <div class="grow">
            <a href="/tournaments/{each.tournament_id}" translate="no">{each.name}</a>
            <p class="soft data">
              {t(`places.${medal}`, { count: each.entrant_count })} · {dateText(each.finished_at)}
            </p>
          </div>
        </li>
      {/each}
    </ul>
    {#if places.length > SHOWN_AT_FIRST}
      <Button size="small" aria-expanded={all} onclick={() => (all = !all)}>
        {t(all ? 'places.fewer' : 'places.more')}
      </Button>
    {/if}
  </Panel>
{/if}

<style>
  .counts,
  .counts > span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .counts {
    gap: var(--space-2);
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    color: var(--ink);
  }
  .large {
    width: 2.25rem;
    height: 2.25rem;
  }
  .first {
    background: #ecc76a;
  }
  .second {
    background: #cdd8da;
  }
  .third {
    background: #e3a97c;
  }
  a {
    display: inline-block;
    font-weight: var(--bold);
    overflow-wrap: anywhere;
  }
  .grow p {
    font-size: var(--text-xs);
  }
</style>
