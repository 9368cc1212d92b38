<script lang="ts">
  import { tick } from 'svelte';
  import { ApiError } from '../api/errors';
  import { t } from '../i18n';
  import { savedScroll, route } from '../router.svelte';
  import { loadPage } from '../routes';
  import ErrorState from '../ui/ErrorState.svelte';
  import Page from '../ui/Page.svelte';
  import { absorbSecondTap } from '../ui/settle';
  import Spinner from '../ui/Spinner.svelte';
  import LoadFailure from './LoadFailure.svelte';

  /** Shows the page at this address. `moved` is false for the page that the visit began on. */
  let { moved }: { moved: boolean } = $props();

  const { page, params, bare } = route.match;
  const loading = loadPage(page);

  absorbSecondTap();

  const FILLING_MS = 3000;

  /** A page grows as its data arrives, so it may not yet be tall enough to scroll that far. */
  function scrollWhenTall(top: number): void {
    scrollTo(0, top);
    if (!top) return;
    const { path } = route;
    const growth = new ResizeObserver(() => {
      if (route.path === path) scrollTo(0, top);
      if (scrollY >= top - 1) growth.disconnect();
    });
    growth.observe(document.body);
    setTimeout(() => growth.disconnect(), FILLING_MS);
  }

  // As a browser does for a new document: scroll to the top or the anchor, and move the focus there.
  async function arrive(): Promise<void> {
    await tick();
    const anchor = route.hash && document.getElementById(route.hash);
    if (anchor) anchor.scrollIntoView();
    else if (moved) scrollWhenTall(savedScroll());
    const main = document.querySelector('main');
    if (!moved || !main || main.contains(document.activeElement)) return;
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
  }
  loading.then(arrive, arrive);
</script>

{#snippet failure(error: unknown)}
  <svelte:element this={bare ? 'main' : 'div'}>
    <Page title={t('common.failed')} width="narrow">
      <ErrorState {error} title={t('common.reload')} retry={() => location.reload()} />
    </Page>
  </svelte:element>
{/snippet}

{#snippet waiting()}
  <div class={['loading', { bare, 'on-water': bare }]}><Spinner /></div>
{/snippet}

{#await loading}
  {@render waiting()}
{:then Content}
  <svelte:boundary failed={failure} onerror={(error) => reportError(error)}>
    <Content {...params} />
  </svelte:boundary>
{:catch}
  <LoadFailure {waiting}>
    {#snippet failed()}{@render failure(new ApiError('offline'))}{/snippet}
  </LoadFailure>
{/await}

<style>
  .loading {
    display: grid;
    min-height: 100dvh;
  }
  .bare {
    background: var(--table);
  }
</style>
