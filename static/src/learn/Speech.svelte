<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import Logo from '../ui/Logo.svelte';

  interface Props {
    label: string;
    stage: 'asking' | 'moving' | 'missed' | 'failed' | 'done';
    /** The way on, while the table has no move to offer. It takes the focus. */
    buttons?: Snippet;
    children: Snippet;
  }

  /** The coach speaking from the table's banner, in a lesson or a puzzle. */
  let { label, stage, buttons, children }: Props = $props();

  const takeFocus = (holder: HTMLElement) => holder.querySelector('button')?.focus();
</script>

<section class="themed" aria-label={label} data-stage={stage}>
  <div class={['coach', stage]}>
    <span class="face">
      <Logo size={56} />
      {#if stage === 'done'}<span class="tick"><Icon name="check" size="1em" /></span>{/if}
    </span>
    <div aria-live="polite">{@render children()}</div>
    {#if buttons}<div class="buttons" {@attach takeFocus}>{@render buttons()}</div>{/if}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }
  .coach {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    min-height: 4.4em;
    padding: 0.5em 1em 0.5em 0.7em;
    border: 2px solid var(--brass);
    border-radius: 1em;
    background: var(--surface);
    font-size: 1.06em;
    line-height: 1.3;
  }
  .done,
  .missed,
  .failed {
    min-height: 6em;
  }
  .done {
    background: linear-gradient(100deg, var(--brass-wash), var(--surface) 55%);
  }
  .failed {
    border-color: var(--bad);
  }
  .face {
    position: relative;
    margin-right: 0.75em;
  }
  .face :global(img) {
    display: block;
    width: 3em;
    height: 3em;
  }
  .tick {
    position: absolute;
    right: -0.3em;
    bottom: -0.3em;
    display: grid;
    padding: 0.15em;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
  .buttons {
    display: grid;
    gap: 0.55em;
    margin-left: 1em;
    font-size: 0.95em;
  }
  @container (width < 38em) {
    .coach {
      min-height: 5.1em;
      padding: 0.4em 0.6em;
      font-size: 0.9em;
      line-height: 1.25;
    }
    .face {
      margin-right: 0.6em;
    }
    .buttons {
      grid-column: 1 / -1;
      grid-auto-flow: column;
      margin: 0.6em 0 0.45em;
      font-size: 1em;
    }
    .buttons > :global(*) {
      padding-inline: 0.5em;
    }
  }
  @container (width < 18em) {
    .coach {
      display: block;
      font-size: clamp(12px, 6.8cqw, 15px);
    }
    .face {
      display: none;
    }
    .buttons {
      grid-auto-flow: row;
    }
    :is(.done, .missed, .failed) {
      padding-top: 0.8em;
      text-align: center;
    }
    :is(.done, .missed, .failed) .face {
      display: inline-block;
      margin: 0 0 0.2em;
    }
  }
</style>
