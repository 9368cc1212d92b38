<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toastError } from '../ui/toast.svelte';
  import BannerActions from './BannerActions.svelte';
  import type { Banner } from './banners.svelte';
  import BannerTitle from './BannerTitle.svelte';

  let { banner }: { banner: Banner } = $props();
</script>

<div class="banner cluster">
  <div class="message">
    <span class={['medal', banner.icon]}><Icon name={banner.icon} size={22} /></span>
    <div class="grow">
      <p><strong><BannerTitle {banner} /></strong></p>
      {#if banner.text}<p class="text soft data">{banner.text}</p>{/if}
    </div>
  </div>
  {#if banner.option}
    {const { label, checked, set } = $derived(banner.option)}
    <div class="option small">
      <Switch {label} bind:checked={() => checked, (value) => set(value).catch(toastError)} />
    </div>
  {/if}
  {#if banner.actions.length}<div class="actions">
      <BannerActions actions={banner.actions} />
    </div>{/if}
</div>

<style>
  .banner {
    column-gap: var(--space-4);
  }
  .message {
    display: flex;
    flex: 999 1 13rem;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    line-height: 1.3;
  }
  .text {
    font-size: var(--text-xs);
    white-space: pre-line;
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--brass);
    color: var(--ink);
  }
  .search,
  .bell {
    animation: ping 1.8s ease-out infinite;
  }
  .option,
  .actions {
    flex: auto;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .actions > :global(.button) {
    flex: auto;
    padding-inline: 0.7em;
  }
  @keyframes ping {
    from {
      box-shadow: 0 0 0 0 #dfb661aa;
    }
    to {
      box-shadow: 0 0 0 12px #dfb66100;
    }
  }
</style>
