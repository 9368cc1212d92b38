<script lang="ts">
  import { t } from '../i18n';
  import Button from './Button.svelte';
  import { urlWith } from './urls';

  let { page, more }: { page: number; more: boolean } = $props();

  // Scroll and focus go to the top of the new page.
  function toTop(event: MouseEvent): void {
    const heading = (event.target as Element).closest('section')?.querySelector('h2');
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if page > 1 || more}
  <nav aria-label={t('people.pages')}>
    {#if page > 1}
      <Button size="small" icon="left" href={urlWith({ page: page - 1 })} onclick={toTop}>
        {t('people.previous')}
      </Button>
    {/if}
    <span class="soft small">{t('people.page', { page })}</span>
    {#if more}
      <Button
        size="small"
        icon="right"
        class="next"
        href={urlWith({ page: page + 1 })}
        onclick={toTop}
      >
        {t('people.next')}
      </Button>
    {/if}
  </nav>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    place-items: center start;
    gap: var(--space-2);
  }
  span {
    grid-column: 2;
  }
  nav :global(.next) {
    flex-direction: row-reverse;
    justify-self: end;
  }
</style>
