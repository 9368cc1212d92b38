<script lang="ts">
  import { t } from '../i18n';

  let { label = t('common.loading') }: { label?: string } = $props();
</script>

<div role="status">
  <svg viewBox="0 0 48 16" width="60" height="20" aria-hidden="true">
    <path d="M-24 8q6-10 12 0t12 0 12 0 12 0 12 0 12 0" />
  </svg>
  <span class="soft small">{label}</span>
</div>

<style>
  div {
    display: grid;
    place-items: center;
    place-content: center;
    gap: var(--space-2);
    padding: var(--space-6);
    /* A quick answer shows no spinner at all. */
    animation: appear 0s 200ms backwards;
  }
  svg {
    mask: linear-gradient(90deg, #0000, #000 30% 70%, #0000);
  }
  path {
    fill: none;
    stroke: var(--link);
    stroke-width: 2.5;
    animation: ripple 900ms linear infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes ripple {
    to {
      translate: 24px;
    }
  }
</style>
