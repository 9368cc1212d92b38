<script lang="ts">
  import { t } from '../i18n';
  import Text from '../ui/Text.svelte';
  import type { Phrase } from './phrases.svelte';

  /** A quick phrase, over the name of the player who said it. */
  let { phrase, name }: { phrase: Phrase | null; name: string } = $props();
</script>

<div role="status">
  {#if phrase}<p>
      <span class="visually-hidden" translate="no">{name}: </span><Text
        text={t(`phrase.${phrase}`)}
      />
    </p>{/if}
</div>

<style>
  p {
    position: absolute;
    top: 0.25em;
    left: 0.3em;
    min-width: min(9em, 90%);
    text-align: center;
    z-index: 4;
    padding: 0.6em 0.8em;
    border-radius: 1em 1em 1em 0.15em;
    background: var(--foam);
    box-shadow: var(--shadow-card);
    color: var(--water-deep);
    font-weight: var(--bold);
    transform-origin: bottom left;
    animation: pop 220ms var(--ease);
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
</style>
