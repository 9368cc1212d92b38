<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Spinner from '../ui/Spinner.svelte';

  /** The page while there is no table to show. With a `title` it says why; until then it is loading. */
  interface Props {
    loading: string;
    title?: string;
    lead?: string;
    children: Snippet;
  }

  let { loading, title, lead, children }: Props = $props();
</script>

<main class="on-water">
  {#if title}
    <CardPage {title} {lead}>
      {@render children()}
      <Button href="/">{t('common.toLobby')}</Button>
    </CardPage>
  {:else}
    <h1 class="visually-hidden">{loading}</h1>
    <Spinner />
  {/if}
</main>

<style>
  main {
    display: grid;
    min-height: 100dvh;
    background: var(--table);
  }
</style>
