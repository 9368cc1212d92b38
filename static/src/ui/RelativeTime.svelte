<script lang="ts">
  import { agoText, dateText } from './format';

  let { at }: { at: number } = $props();
</script>

<time
  datetime={new Date(at * 1000).toISOString()}
  title={dateText(at, { dateStyle: 'long', timeStyle: 'short' })}
>
  {agoText(at)}
</time>

<style>
  time {
    color: var(--text-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
