<script lang="ts">
  /**
   * Words that change while they are on show. A browser's Translate swaps text nodes for its own, so
   * an update to the old node would never be seen; this makes a new element each time.
   */
  let { text = '' }: { text?: string } = $props();
</script>

{#key text}<span>{text}</span>{/key}
