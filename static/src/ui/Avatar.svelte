<script lang="ts">
  /** A player's initial on a chip whose colour follows from their name. */
  let {
    name,
    online = false,
    size = 40,
  }: { name: string; online?: boolean; size?: number } = $props();

  const COLOURS = ['#ffab94', '#8fe0d6', '#ecca7e', '#b9c4f5', '#b5dc9a', '#f2b3cf'];
  const sum = $derived([...name].reduce((total, letter) => total + letter.charCodeAt(0), 0));
</script>

<span
  class={{ online }}
  data-initial={[...name][0]}
  style:font-size="{size / 2.2}px"
  style:background={COLOURS[sum % COLOURS.length]}
  aria-hidden="true"
></span>

<style>
  span {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    outline: 1px dashed #2e201466;
    outline-offset: -0.22em;
    color: var(--ink);
    font-weight: var(--bold);
    line-height: 1;
    text-transform: uppercase;
  }
  span::before {
    content: attr(data-initial);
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
