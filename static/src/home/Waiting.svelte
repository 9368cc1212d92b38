<script lang="ts">
  import { t } from '../i18n';
  import { markInView } from '../lobby/inView.svelte';
  import PlayerRow from '../lobby/PlayerRow.svelte';
  import type { OwnGame } from '../lobby/types';
  import type { Me } from '../session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import { waitingFor } from './waiting';

  /** The challenges, offers and series that wait for this player. */
  let { me, recent }: { me: Me; recent: OwnGame[] } = $props();

  // More would push the rematches off a phone's first screen.
  const SHOWN = 3;

  let expanded = $state(false);
  const items = $derived(waitingFor(me, recent));
  const id = $props.id();
</script>

{#if items.length}
  <section aria-labelledby={id}>
    <div class="heading">
      <h2 {id} class="eyebrow" tabindex="-1">{t('dashboard.waiting')}</h2>
      {#if items.length > SHOWN}
        <Button
          variant="ghost"
          size="small"
          aria-expanded={expanded}
          onclick={() => (expanded = !expanded)}
        >
          {expanded ? t('dashboard.fewer') : t('dashboard.more', { count: items.length - SHOWN })}
        </Button>
      {/if}
    </div>
    <ul class="rows">
      {#each expanded ? items : items.slice(0, SHOWN) as { key, player, badge, decline, ...row } (key)}
        <!-- Or each new `me` would mark the row afresh, and its banner would flash and sound. -->
        {const subject = $derived(key)}
        <PlayerRow {...row} player={{ ...player, rating: null }} {@attach markInView(subject)}>
          {#if badge}<Badge tone="good">{badge}</Badge>{/if}
          {#snippet extra()}
            {#if decline}
              <ActionButton
                variant="ghost"
                icon="close"
                label={t('banner.decline')}
                run={decline}
              />
            {/if}
          {/snippet}
        </PlayerRow>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 1.75rem;
  }
  .heading > :global(.button) {
    min-height: 1.75rem;
    margin-right: -0.85em;
    color: var(--link);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.375rem var(--space-3);
    padding: 0;
  }
  ul > :global(li) {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid #dfb66199;
    border-radius: var(--radius-lg);
    background: linear-gradient(100deg, #dfb6612b, #dfb66100 70%), #06232bd9;
  }
  ul > :global(li > .button:not(.square)) {
    min-width: 0;
  }
  ul > :global(li > .button.square) {
    min-width: var(--tap);
    margin-inline: -0.6rem -0.5rem;
  }
  @media (width < 50rem) {
    ul > :global(li) {
      gap: 0.6rem;
      padding: 0.375rem var(--space-2);
      border-radius: 1rem;
    }
  }
</style>
