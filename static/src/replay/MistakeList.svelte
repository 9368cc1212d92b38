<script lang="ts">
  import { t } from '../i18n';
  import { nameOf } from '../table/players';
  import type { TablePlayer } from '../table/types';
  import Badge from '../ui/Badge.svelte';
  import type { Review } from './review.svelte';
  import type { Mark } from './types';
  import { percent } from './wording';

  /** The decisions that mattered. They name no cards, so they give nothing away to either seat. */
  let { review, players, close }: { review: Review; players: TablePlayer[]; close: () => void } =
    $props();

  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest' });

  function choose(mark: Mark): void {
    review.show(mark);
    close();
  }
</script>

<section aria-label={t('review.start')}>
  <h2 class="eyebrow">{review.summary}</h2>
  <div>
    {#each review.marks as mark (mark.ply)}
      <button
        aria-current={mark === review.current || undefined}
        onclick={() => choose(mark)}
        {@attach mark === review.current && reveal}
      >
        <span class="soft">
          <span class="visually-hidden">{t('replay.move')}</span>
          {mark.ply + 1}
        </span>
        <span class="name grow">{nameOf(players[mark.seat])}</span>
        <Badge tone={mark.kind === 'mistake' ? 'brass' : 'bad'}>{t(`review.${mark.kind}`)}</Badge>
        {#if mark.kind === 'mistake' || mark.kind === 'blunder'}<b>−{percent(mark.loss)}</b>{/if}
      </button>
    {/each}
  </div>
  {#if review.marks.length}<p class="soft">{t('review.basis')}</p>{/if}
</section>

<style>
  p {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  div {
    position: relative;
    contain: inline-size;
    max-height: calc(3.5 * var(--tap));
    margin-top: 0.3em;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    min-height: var(--tap);
    padding: 0 0.5em;
    border: 0;
    border-radius: var(--radius-sm);
    outline-offset: -3px;
    background: none;
    font-size: 0.88em;
    text-align: left;
  }
  button:hover {
    background: var(--surface-hover);
  }
  button[aria-current] {
    background: var(--surface-sunk);
  }
  .soft {
    min-width: 1.2em;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
