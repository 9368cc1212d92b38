<script lang="ts">
  /** Catches the second half of a double click, which would land on whatever the move brings up. */
  const DOUBLE_CLICK_MS = 400;

  let last: { x: number; y: number; at: number } | undefined;
  let guarded = $state<{ x: number; y: number } | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Call it as a move is sent. */
  export function raise(): void {
    const left = last ? last.at + DOUBLE_CLICK_MS - performance.now() : 0;
    if (!last || left <= 0) return;
    guarded = last;
    clearTimeout(timer);
    timer = setTimeout(() => (guarded = null), left);
  }
</script>

<svelte:window onpointerupcapture={({ x, y }) => (last = { x, y, at: performance.now() })} />

{#if guarded}<div data-guard style:left="{guarded.x}px" style:top="{guarded.y}px"></div>{/if}

<style>
  div {
    position: fixed;
    z-index: 6;
    width: 56px;
    height: 56px;
    translate: -50% -50%;
  }
</style>
