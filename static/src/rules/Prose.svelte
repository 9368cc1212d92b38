<script lang="ts">
  /** A message with light markup: a paragraph per line, "- " items, *bold* and [links](/url). */
  let { text }: { text: string } = $props();

  const blocks = $derived(text.match(/(?:^- .*\n?)+|^.+/gm) ?? []);
  const spans = (line: string) => [...line.matchAll(/\*(.+?)\*|\[(.+?)\]\((.+?)\)|.[^*[]*/g)];
</script>

{#snippet inline(line: string)}
  {#each spans(line) as [plain, bold, label, href], i (i)}
    {#if bold}<strong>{bold}</strong>{:else if href}<a {href}>{label}</a>{:else}{plain}{/if}
  {/each}
{/snippet}

{#each blocks as block, i (i)}
  {#if block.startsWith('- ')}
    <ul>
      {#each block.trim().split('\n') as item, j (j)}<li>{@render inline(item.slice(2))}</li>{/each}
    </ul>
  {:else}
    <p>{@render inline(block)}</p>
  {/if}
{/each}

<style>
  p,
  ul {
    max-width: 42rem;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.2em;
  }
  li::marker {
    color: var(--accent-text);
  }
</style>
