<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Button from './Button.svelte';
  import { absorbSecondTap, DOUBLE_TAP_MS, settle } from './settle';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** Stands along the edge of the window instead of in its middle. */
    drawer?: boolean;
    /** Goes beside the title. */
    aside?: Snippet;
    children: Snippet;
  }

  /** A modal, open for as long as it is rendered: `{#if open}<Dialog onclose={…}>`. */
  let { title, onclose, wide = false, drawer = false, aside, children }: Props = $props();

  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      absorbSecondTap();
      queueMicrotask(() => opener?.focus());
    };
  }

  const openedAt = performance.now();
  let pressedOutside = false;

  function notePress({ target, currentTarget }: Event): void {
    pressedOutside = target === currentTarget && performance.now() - openedAt > DOUBLE_TAP_MS;
  }
</script>

<!-- It closes on the click, not the press, or the rest of that tap would reach the page beneath. -->
<dialog
  class={['themed', { wide, drawer }]}
  aria-labelledby={id}
  {@attach modal}
  {onclose}
  onpointerdown={notePress}
  onclick={({ target, currentTarget }) => pressedOutside && target === currentTarget && onclose()}
>
  <div class="stack" {@attach settle(title, DOUBLE_TAP_MS)}>
    <div class="heading">
      <h2 {id}>{title}</h2>
      {@render aside?.()}
      <Button variant="ghost" icon="close" label={t('common.close')} onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 29rem;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0;
    font: var(--text-md) / 1.5 var(--font);
    text-align: start;
    white-space: normal;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    animation: rise 200ms var(--ease);
  }
  .wide {
    width: 46rem;
  }
  .drawer {
    width: 21rem;
    margin: 0.5rem 0.5rem auto auto;
  }
  h2 {
    min-width: 0;
  }
  dialog::backdrop {
    background: #04161bb3;
  }
  .stack {
    padding: clamp(1rem, 4vw, 1.5rem);
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin: -0.5rem -0.5rem -0.25rem 0;
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
