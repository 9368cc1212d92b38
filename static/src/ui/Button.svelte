<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: IconName;
    /** The accessible name and tooltip of a button that shows only its icon. */
    label?: string;
    /** Makes it a link. */
    href?: string;
    download?: string;
    /** Ignores clicks without losing focus, as `disabled` would. */
    busy?: boolean;
    wide?: boolean;
  }

  let {
    variant = 'secondary',
    size = 'medium',
    icon,
    label,
    href,
    busy = false,
    wide = false,
    type = 'button',
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  class={['button', variant, size, { wide, square: !children }, extra]}
  {href}
  type={href ? undefined : type}
  aria-label={label}
  title={label}
  aria-disabled={busy || undefined}
  onclick={busy ? (event: Event) => event.preventDefault() : onclick}
  {...rest as object}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: var(--tap);
    max-width: 100%;
    min-height: var(--tap);
    padding: 0.3em 1.1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--text);
    font-weight: var(--bold);
    line-height: 1.15;
    text-decoration: none;
    transition:
      translate var(--quick),
      filter var(--quick);
  }
  .button:hover {
    background-color: var(--surface-hover);
  }
  .button:active {
    translate: 0 1px;
  }
  .button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
  .button[aria-disabled='true'] {
    cursor: progress;
    filter: saturate(0.6);
  }
  .secondary {
    border-color: var(--line-strong);
  }
  .danger {
    border-color: currentColor;
    color: var(--bad);
  }
  .primary,
  .primary:hover {
    border: 0;
    background: linear-gradient(#ff9a7c, var(--accent)) border-box;
    box-shadow:
      inset 0 1px #fff6,
      inset 0 -3px var(--accent-deep);
    color: var(--on-accent);
  }
  .primary:hover {
    filter: brightness(1.06);
  }
  .small {
    padding-inline: 0.85em;
    font-size: var(--text-sm);
  }
  .large {
    min-height: 3.5rem;
    font-size: var(--text-lg);
  }
  .wide {
    width: 100%;
  }
  .square {
    padding: 0;
    font-size: 1.1rem;
  }
</style>
