<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { errorText } from '../api/errors';
  import { t } from '../i18n';
  import Backdrop from './Backdrop.svelte';
  import Button from './Button.svelte';
  import CardPage from './CardPage.svelte';
  import type { Resource } from './resource.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    resource: Resource<T>;
    /** These three are for when there is no such thing. */
    title: string;
    lead: string;
    children: Snippet;
  }

  /** A whole page whose subject has not arrived: it is on its way, failed, or does not exist. */
  let { resource, title, lead, children }: Props = $props();
</script>

{#if resource.missing}
  <CardPage {title} {lead}>{@render children()}</CardPage>
{:else if resource.error}
  <CardPage title={t('common.failed')} lead={errorText(resource.error)}>
    <Button icon="rematch" onclick={resource.reload}>{t('common.retry')}</Button>
  </CardPage>
{:else}
  <Backdrop fill><Spinner /></Backdrop>
{/if}
