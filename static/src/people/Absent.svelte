<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { errorText } from '../api/errors';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Doorway from '../ui/Doorway.svelte';
  import Sea from '../ui/Sea.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import type { Resource } from './resource.svelte';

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
  <Doorway {title} {lead}>{@render children()}</Doorway>
{:else if resource.error}
  <Doorway title={t('common.failed')} lead={errorText(resource.error)}>
    <Button icon="rematch" onclick={resource.reload}>{t('common.retry')}</Button>
  </Doorway>
{:else}
  <Sea fill><Spinner /></Sea>
{/if}
