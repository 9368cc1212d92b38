<script lang="ts">
  let { size = 40 }: { size?: number } = $props();
</script>

<img src="/favicon.svg" alt="" width={size} height={size} />
