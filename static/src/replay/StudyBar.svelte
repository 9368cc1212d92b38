<script lang="ts">
  import type { Snippet } from 'svelte';
  import Text from '../ui/Text.svelte';

  /** Takes the place of the replay's controls while the table shows what was not played. */
  interface Props {
    label: string;
    title: string;
    text: string;
    tone?: 'good' | 'bad';
    children: Snippet;
  }

  let { label, title, text, tone, children }: Props = $props();

  /** The button that opened it has gone, so the keyboard carries on from here. */
  const takeFocus = (bar: HTMLElement) => bar.focus({ preventScroll: true });
</script>

<section aria-label={label} tabindex="-1" {@attach takeFocus}>
  <div class="bar">
    <p role="status"><b class={tone}><Text text={title} /></b> <Text {text} /></p>
    <div class="buttons">{@render children()}</div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    outline: 0;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.6em 0.7em 0.6em 1.2em;
    border-radius: 0.9em;
    background: #061f26e0;
    box-shadow: inset 0 0 0 1px var(--foam);
  }
  p {
    flex: 1;
    align-content: center;
    min-height: 3lh;
    font-size: 0.95em;
    line-height: 1.2;
  }
  b {
    color: var(--foam);
  }
  .bad {
    color: var(--accent-text);
  }
  .good {
    color: var(--good);
  }
  .buttons {
    display: flex;
    gap: 0.4em;
    font-size: 0.9em;
  }
  @container (width < 42em) {
    .bar {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      padding: 0.35em 0.4em 0.5em;
    }
    p {
      font-size: 0.82em;
      text-align: center;
    }
    .buttons {
      font-size: 0.78em;
    }
    .buttons > :global(.button:not(.square)) {
      flex: 1 1 auto;
      padding-inline: 0.4em;
    }
  }
  @container (width < 18em) {
    p {
      min-height: 0;
    }
    .buttons {
      order: -1;
      gap: 0.2em;
    }
    .buttons > :global(.button:not(.square)) {
      padding-inline: 0.2em;
    }
  }
</style>
