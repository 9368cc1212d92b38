<!--
  @component
  One whole message with markup in it. A snippet takes the place of the placeholder of its name:
  `<Sentence key="notice.away" params={{ name }}>{#snippet time()}<b>0:42</b>{/snippet}</Sentence>`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, type MessageKey, type MessageParams } from '../i18n';
  import Text from './Text.svelte';

  interface Props {
    key: MessageKey;
    params?: MessageParams;
    [placeholder: string]: Snippet | MessageKey | MessageParams | undefined;
  }

  let { key, params, ...snippets }: Props = $props();

  /** Sets a snippet's name apart from the text around it. */
  const SEPARATOR = '\0';

  const names = $derived(Object.keys(snippets).map((name) => [name, SEPARATOR + name + SEPARATOR]));
  const parts = $derived(t(key, { ...params, ...Object.fromEntries(names) }).split(SEPARATOR));
</script>

{#each parts as part, index (index)}
  {#if index % 2}{@render (snippets[part] as Snippet | undefined)?.()}{:else}<Text
      text={part}
    />{/if}
{/each}
