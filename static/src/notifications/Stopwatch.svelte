<script lang="ts">
  /** The time `since` a moment, or `until` one, as 1:05 or 2:00:00. */
  let { since = 0, until }: { since?: number; until?: number } = $props();

  let now = $state(Date.now());

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });

  const seconds = $derived(Math.floor(Math.max(0, until ? until - now : now - since) / 1000));
  const text = $derived(
    [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
      .map((part) => String(part).padStart(2, '0'))
      .join(':')
      .replace(/^(00:)?0?/, ''),
  );
</script>

<span role="timer" aria-live="off" class="soft data" translate="no">{text}</span>
