<script lang="ts">
  /** One short burst from the left of its container. It takes no room and no taps. */
  const PIECES = 26;
  const COLOURS = ['var(--brass)', 'var(--accent)', 'var(--foam)', 'var(--paper)'];
  /** Stepping by the golden ratio spreads the pieces evenly, with no visible pattern. */
  const scatter = (piece: number) => (piece * 0.618) % 1;
</script>

<div aria-hidden="true" data-confetti>
  {#each { length: PIECES }, piece (piece)}
    <i
      style:--across={piece / PIECES}
      style:--up={scatter(piece)}
      style:background={COLOURS[piece % COLOURS.length]}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: inherit;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 45%;
    left: 2.6em;
    width: 0.4em;
    height: 0.7em;
    border-radius: 2px;
    opacity: 0;
    animation: burst 1500ms calc(var(--up) * 200ms) cubic-bezier(0.1, 0.7, 0.4, 1);
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      rotate: calc(var(--up) * 900deg - 450deg);
      translate: calc(var(--across) * 75cqw - 2em) calc(var(--up) * 9em - 4em);
    }
  }
</style>
