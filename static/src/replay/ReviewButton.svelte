<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Text from '../ui/Text.svelte';
  import type { Review } from './review.svelte';

  /** Asks for the review, fills up as it is worked out, and then goes from mark to mark. */
  let { review }: { review: Review } = $props();

  const { status, progress, marks, placeInLine: place } = $derived(review);
  const label = $derived(
    status === 'none' ? 'start' : status === 'done' && marks.length ? 'next' : status,
  );
</script>

<div>
  <Button
    wide
    variant={status === 'running' || (status === 'done' && !marks.length) ? 'secondary' : 'primary'}
    busy={status === 'running'}
    onclick={() => review.proceed()}
  >
    <Text text={place ? t('review.place', { place }) : t(`review.${label}`)} />
  </Button>
  {#if status === 'running'}
    <span
      role="progressbar"
      aria-label={t('review.start')}
      aria-valuenow={Math.round(100 * progress)}
      style:--progress="{100 * progress}%"
    ></span>
  {/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
  }
  span {
    position: absolute;
    inset: auto 0.7em 5px;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(var(--accent) 0 0) 0 / var(--progress) no-repeat var(--table-line);
    pointer-events: none;
    transition: background-size 500ms linear;
  }
</style>
