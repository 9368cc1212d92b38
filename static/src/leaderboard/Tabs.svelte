<script lang="ts">
  interface Props {
    label: string;
    tabs: { href: string; label: string; current: boolean }[];
  }

  /** Links between the views of one page. */
  let { label, tabs }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as tab (tab.label)}
    <a href={tab.href} aria-current={tab.current ? 'page' : undefined}>{tab.label}</a>
  {/each}
</nav>

<style>
  nav {
    display: inline-flex;
    border-radius: var(--radius);
    background: var(--surface-sunk);
  }
  a {
    display: grid;
    place-items: center;
    min-height: var(--tap);
    padding-inline: 0.9em;
    border-radius: inherit;
    color: inherit;
    font-size: var(--text-sm);
    text-decoration: none;
  }
  a:hover {
    background: var(--surface-hover);
  }
  a[aria-current] {
    border: 2px solid transparent;
    padding-inline: calc(0.9em - 2px);
    background: var(--link);
    color: var(--surface);
  }
</style>
