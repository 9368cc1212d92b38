<script lang="ts">
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import Logo from '../ui/Logo.svelte';
</script>

<footer class="on-water small">
  <div class="cluster">
    <p class="soft"><Logo size={28} />{t('footer.about')}</p>
    <nav class="cluster" aria-label={t('footer.label')}>
      {#if site.club.chat_url}
        <a href={site.club.chat_url} target="_blank" rel="noopener">{t('club.chat')}</a>
      {/if}
      <a href="/policies">{t('nav.policies')}</a>
      <a href="/api/docs">{t('nav.api')}</a>
    </nav>
  </div>
</footer>

<style>
  footer {
    position: relative;
    background: var(--water-deep);
  }
  footer::before {
    content: '';
    position: absolute;
    inset: -13px 0 auto;
    height: 14px;
    background: inherit;
    mask: url('../assets/waves.svg') 0 0 / 56px 14px;
  }
  div {
    justify-content: space-between;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-4) var(--gutter);
  }
  p,
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  nav {
    column-gap: var(--space-5);
  }
  a {
    min-height: var(--tap);
    color: inherit;
  }
  a:not(:hover) {
    text-decoration: none;
  }
</style>
