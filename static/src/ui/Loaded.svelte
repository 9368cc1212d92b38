<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import ErrorState from './ErrorState.svelte';
  import type { Resource } from './resource.svelte';
  import Spinner from './Spinner.svelte';

  let { resource, children }: { resource: Resource<T>; children: Snippet<[T]> } = $props();
</script>

{#if resource.value !== undefined}
  {@render children(resource.value)}
{:else if resource.error}
  <ErrorState error={resource.error} retry={resource.missing ? undefined : resource.reload} />
{:else}
  <Spinner />
{/if}
