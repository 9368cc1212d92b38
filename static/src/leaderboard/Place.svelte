<script lang="ts">
  /** A rank. The first three are medals. */
  let { rank }: { rank: number } = $props();
</script>

<span class="data medal-{rank}">{rank}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    min-width: 1.75rem;
    border-radius: 50%;
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.75rem;
    text-align: center;
  }
  .medal-1 {
    background: linear-gradient(#f6dc98, var(--brass));
    color: var(--ink);
  }
  .medal-2 {
    background: linear-gradient(#e9eeee, #b4c2c4);
    color: var(--ink);
  }
  .medal-3 {
    background: linear-gradient(#f3c7a2, #d39463);
    color: var(--ink);
  }
</style>
