<script lang="ts">
  import creatures from '../assets/creatures.svg';
  import { HUES, lookOf } from './avatars';

  interface Props {
    player: { username: string; avatar?: string | null };
    online?: boolean;
    /** In pixels. */
    size?: number;
  }

  /** The creature that a member has chosen, or else the player's initial. */
  let { player, online = false, size = 40 }: Props = $props();

  const { creature, colour } = $derived(lookOf(player.username, player.avatar));
</script>

<span
  class={{ online }}
  data-initial={creature ? undefined : [...player.username][0]}
  style:font-size="{size / 2.2}px"
  style:--hue={HUES[colour]}
  aria-hidden="true"
>
  {#if creature}<svg viewBox="-1 -1 66 66"><use href="{creatures}#{creature}" /></svg>{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    background: oklch(0.85 0.09 var(--hue));
    color: var(--ink);
    font-family: var(--font);
    font-weight: var(--bold);
    line-height: 1;
    text-transform: uppercase;
  }
  [data-initial] {
    outline: 1px dashed #2e201466;
    outline-offset: -0.22em;
  }
  [data-initial]::before {
    content: attr(data-initial);
  }
  svg {
    width: 100%;
    border-radius: 50%;
    background: oklch(0.6 0.11 var(--hue));
    color: oklch(0.74 0.12 var(--hue));
    fill: oklch(0.88 0.08 var(--hue));
    stroke: #2a1e1a;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .online::after {
    content: '';
    position: absolute;
    inset: auto -2px -2px auto;
    z-index: 1;
    width: 14px;
    height: 14px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: #2fa868;
  }
</style>
