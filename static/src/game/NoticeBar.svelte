<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import { settle } from '../ui/settle';
  import Text from '../ui/Text.svelte';

  /** One line of news above the prompt. */
  interface Props {
    icon: IconName;
    text: string | Snippet;
    bad?: boolean;
    children?: Snippet;
  }

  let { icon, text, bad = false, children }: Props = $props();
</script>

<div class={['notice', { bad }]}>
  <p>
    <Icon name={icon} /><span role="alert">
      {#if typeof text === 'string'}<Text {text} />{:else}{@render text()}{/if}
    </span>
  </p>
  {#if children}<div class="buttons" {@attach settle()}>{@render children()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.5em;
    padding: 0.25em 0.35em 0.35em 0.7em;
    border: 1px solid var(--brass);
    border-radius: 0.9em;
    background: var(--brass-wash);
    font-size: 0.88em;
    line-height: 1.2;
  }
  .bad {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  p {
    display: flex;
    flex: 99 1 9em;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    padding-block: 0.2em;
    overflow-wrap: anywhere;
  }
  .buttons {
    display: flex;
    flex: auto;
    gap: 0.3em;
  }
  .buttons > :global(*) {
    flex: auto;
  }
  .buttons > :global(.button) {
    padding-inline: 0.6em;
  }
</style>
