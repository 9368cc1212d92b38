<script lang="ts">
  import { t } from '../i18n';
  import type { Seat } from '../table/types';
  import type { Review } from './review.svelte';
  import type { Mark } from './types';
  import { luckText, percent } from './wording';

  /** One player's accuracy, luck and mistakes. It names no cards, so it gives nothing away. */
  interface Props {
    review: Review;
    seat: Seat;
    name: string;
    close: () => void;
  }

  let { review, seat, name, close }: Props = $props();

  const summary = $derived(review.players?.[seat]);
  const marks = $derived(review.marks.filter((mark) => mark.seat === seat));

  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest' });

  function choose(mark: Mark): void {
    review.show(mark);
    close();
  }
</script>

<section aria-label={t('review.of', { name })}>
  {#if summary}
    <dl class="data">
      {#if summary.accuracy !== null}
        <div>
          <dt class="soft">{t('review.accuracy')}</dt>
          <dd>{percent(summary.accuracy)}</dd>
        </div>
      {/if}
      <div>
        <dt class="soft">{t('review.luck')}</dt>
        <dd>{luckText(summary.luck)}</dd>
      </div>
    </dl>
  {/if}
  <div class="marks">
    {#each marks as mark (mark.ply)}
      <button
        class={{ slight: mark.kind === 'mistake' }}
        aria-current={mark === review.current || undefined}
        onclick={() => choose(mark)}
        {@attach mark === review.current && reveal}
      >
        <b>{t(`review.${mark.kind}`)}</b>
        <span>{t('review.mark.move', { number: mark.ply + 1 })}</span>
      </button>
    {:else}
      <p class="soft">{t('review.clean')}</p>
    {/each}
  </div>
</section>

<style>
  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.35em;
    margin: 0;
  }
  dl {
    column-gap: 1em;
  }
  dt,
  .marks {
    font-size: var(--text-xs);
  }
  dd {
    margin: 0;
    font-weight: var(--bold);
  }
  .marks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6em, 1fr));
    gap: 0.3em;
  }
  p {
    grid-column: 1 / -1;
  }
  button {
    display: grid;
    place-content: center;
    min-height: var(--tap);
    padding: 0.2em;
    border: 2px solid transparent;
    border-radius: var(--radius-sm);
    background: var(--bad-wash);
    line-height: 1.15;
  }
  b {
    color: var(--bad);
  }
  .slight {
    background: var(--brass-wash);
  }
  .slight b {
    color: var(--brass-text);
  }
  button:hover {
    border-color: var(--line-strong);
  }
  button[aria-current] {
    border-color: currentColor;
  }
</style>
