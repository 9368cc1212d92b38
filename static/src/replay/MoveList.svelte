<script lang="ts">
  import { t } from '../i18n';
  import { clamp } from '../table/layout/rect';
  import { describeEvent } from '../table/narration';
  import Badge from '../ui/Badge.svelte';
  import Text from '../ui/Text.svelte';
  import type { Playback } from './playback.svelte';
  import type { Review } from './review.svelte';

  /** Every move of the game, as the chosen seat saw it. Tab stops at one; the arrows reach the rest. */
  let { playback, review, close }: { playback: Playback; review: Review; close: () => void } =
    $props();

  const rows = $derived([
    { text: t('replay.deal'), seat: null, mark: undefined },
    ...playback.events.map((event, ply) => ({
      text: describeEvent(event, playback.seating),
      seat: event.seat,
      mark: review.marks.find((mark) => mark.ply === ply),
    })),
  ]);

  /** Keeps the present move in sight. It waits a frame, because a drawer has no size until it opens. */
  function follow(list: HTMLElement) {
    const button = list.querySelectorAll('button')[playback.ply + Number(!!review.current)];
    if (list.contains(document.activeElement))
      list.querySelectorAll('button')[playback.ply].focus({ preventScroll: true });
    const frame = requestAnimationFrame(() => {
      const sheet = list.parentElement!;
      const spare = sheet.clientHeight - button.offsetHeight;
      const [lowest, highest] = [0.75, 0.25].map((share) => button.offsetTop - share * spare);
      sheet.scrollTop = clamp(lowest, sheet.scrollTop, highest);
    });
    return () => cancelAnimationFrame(frame);
  }

  function choose(ply: number): void {
    playback.go(ply);
    close();
  }
</script>

<ol data-moves {@attach follow}>
  {#each rows as { text, seat, mark }, ply (ply)}
    <li>
      <button
        class={{
          near: seat === playback.near,
          far: seat === 1 - playback.near,
          judged: mark && mark === review.current,
        }}
        aria-current={ply === playback.ply ? 'step' : undefined}
        tabindex={ply === playback.ply ? 0 : -1}
        onclick={() => choose(ply)}
      >
        <span class="number soft">{ply || ''}</span>
        <span>
          <Text {text} />
          {#if mark}
            <Badge tone={mark.kind === 'mistake' ? 'brass' : 'bad'}>
              {t(`review.${mark.kind}`)}
            </Badge>
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 2px;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    grid-template-columns: 1.9em minmax(0, 1fr);
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: var(--tap);
    padding: 0.25em 0.4em 0.25em 0;
    border: 0;
    border-left: 3px solid var(--line);
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    outline-offset: -3px;
    background: none;
    line-height: 1.3;
    text-align: left;
  }
  button:hover {
    background: var(--surface-hover);
  }
  button[aria-current] {
    background: var(--surface-sunk);
  }
  .judged {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .near {
    border-color: var(--link);
  }
  .far {
    border-color: var(--brass);
  }
  .number {
    font-size: 0.85em;
    text-align: center;
  }
</style>
