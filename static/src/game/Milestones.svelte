<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { Milestone } from './milestones';

  let { milestones }: { milestones: Milestone[] } = $props();
</script>

<ul data-milestones>
  {#each milestones as { icon, text }, index (text)}
    <li style:animation-delay="{250 + 200 * index}ms"><Icon name={icon} size="1.15em" />{text}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-block: 0.3em;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.75em 0.2em 0.55em;
    border-radius: 1em;
    background: linear-gradient(#f6dc98, var(--brass));
    color: var(--ink);
    font-weight: var(--bold);
    animation: pin 450ms var(--ease) backwards;
  }
  @keyframes pin {
    from {
      opacity: 0;
      scale: 1.4;
    }
  }
</style>
