<script lang="ts">
  import { ICONS, type IconName } from './icons';

  /** A decorative icon: one of the set by `name`, or any stroked `path` on a 24 × 24 grid. */
  let {
    name,
    path,
    size = '1.25em',
  }: { name?: IconName; path?: string; size?: string | number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={name ? ICONS[name] : path} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
