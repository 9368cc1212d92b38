<script lang="ts">
  import { t } from '../i18n';
  import Badge from '../ui/Badge.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { settle } from '../ui/settle';
  import BannerActions from './BannerActions.svelte';
  import BannerCard from './BannerCard.svelte';
  import type { Banner } from './banners.svelte';
  import BannerTitle from './BannerTitle.svelte';

  /** The most pressing banner, small enough to lie over the top of a table. It opens onto them all. */
  let { banners, meaning }: { banners: Banner[]; meaning: string } = $props();

  let open = $state(false);
  const first = $derived(banners[0]);
</script>

<div class="pill">
  <div class="contents" {@attach settle(meaning)}>
    <button aria-haspopup="dialog" onclick={() => (open = true)}>
      <Icon name={first.icon} />
      <span class="title"><BannerTitle banner={first} /></span>
      {#if banners.length > 1}<Badge tone="brass">+{banners.length - 1}</Badge>{/if}
      <Icon name="down" />
    </button>
    <BannerActions actions={first.actions.filter(({ quick }) => quick)} />
  </div>
</div>

{#if open}
  <Dialog title={t('banner.label')} onclose={() => (open = false)}>
    <div class="stack" {@attach settle(meaning)}>
      {#each banners as banner (banner.key)}<BannerCard {banner} />{/each}
    </div>
  </Dialog>
{/if}

<style>
  .contents {
    display: contents;
  }
  .pill {
    position: fixed;
    top: env(safe-area-inset-top);
    left: 50%;
    z-index: 90;
    display: flex;
    width: max-content;
    max-width: min(26rem, 100vw - 7rem);
    padding: 2px;
    border-radius: 14px;
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px var(--brass),
      var(--shadow-card);
    translate: -50%;
  }
  .contents > :global(.secondary) {
    border-color: transparent;
    color: var(--link);
  }
  .contents > :global(.primary) {
    box-shadow: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--tap);
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-xs);
    font-weight: var(--bold);
    line-height: 1.15;
    text-align: start;
  }
  /* A tall table steps down to make room. On a short one, keep clear of the opponent's score. */
  @media (width < 34rem) and (height >= 600px) {
    .pill {
      width: calc(100vw - 1rem);
      max-width: none;
    }
    button {
      flex: 1;
    }
  }
  @media (width < 34rem) and (height < 600px) {
    .pill {
      left: 0;
      max-width: calc(100vw - 8.5rem);
      translate: none;
    }
    .contents > :global(.button) {
      padding-inline: var(--space-2);
      font-size: var(--text-xs);
    }
    button {
      gap: var(--space-1);
      padding-right: 2px;
    }
    button > :global(svg) {
      display: none;
    }
  }
  .title {
    max-height: 2.3em;
    overflow: hidden;
  }
</style>
