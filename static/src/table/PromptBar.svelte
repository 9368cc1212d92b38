<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { settle } from '../ui/settle';
  import Text from '../ui/Text.svelte';
  import { OPTION_KEYS } from './keyboard';
  import { clamp, placedAt, type Rect } from './layout/rect';
  import type { Screen } from './layout/screen';
  import type { Verb } from './moves';
  import type { Prompt } from './prompt';

  /** Says whose decision it is and offers its answers. It has a zone of its own, so it hides nothing. */
  interface Props {
    prompt: Prompt;
    rect: Rect;
    screen: Screen;
    mine: boolean;
    /** Names a question whose answers appear unasked, and so ignore a tap that was on its way. */
    question?: string;
    /** The middle of the picked card, from the left of the screen. */
    anchor?: number;
    suggested?: Verb;
    /** The kind of move that is on its way to the server. */
    sent?: Verb;
    children: Snippet;
  }

  let { prompt, rect, screen, mine, question, anchor, suggested, sent, children }: Props = $props();

  const OPTION_WIDTH = 200;

  /** On a wide table the uses stand right above their card. */
  const beside = $derived.by(() => {
    if (anchor === undefined || screen.arrangement !== 'desktop') return null;
    const width = Math.min(rect.w, prompt.options.length * OPTION_WIDTH * screen.scale);
    return {
      width,
      left: clamp(0, anchor - rect.x - width / 2, rect.w - width),
      point: anchor - rect.x,
    };
  });
  const tall = $derived(rect.h > 80 * screen.scale && !beside);
  const shape = $derived(screen.arrangement === 'landscape' ? 'column' : tall ? 'stacked' : 'row');
</script>

<section
  class={['prompt', shape, screen.arrangement, { mine, beside, asking: prompt.options.length }]}
  aria-label={t('prompt.label')}
  data-zone="prompt"
  style:--point={beside && `${beside.point}px`}
  {@attach placedAt(rect)}
>
  <p class={{ 'visually-hidden': beside }}>
    <b><Text text={prompt.title} /></b>
    <span class="soft"><Text text={prompt.detail} /></span>
  </p>
  <div
    class="options"
    style:width={beside && `${beside.width}px`}
    style:margin-left={beside && `${beside.left}px`}
  >
    <div class="answers" {@attach question !== undefined && mine && settle(question)}>
      {#each prompt.options as { verb, title, detail, choose, primary } (verb)}
        {const key = $derived(verb === 'resolve' ? t('keys.space') : OPTION_KEYS[verb])}
        <button
          class={{
            primary,
            suggested: verb === suggested,
            quiet: verb === 'back',
            passed: sent && verb !== sent,
          }}
          data-verb={verb}
          aria-disabled={!choose}
          onclick={choose}
        >
          <b><Text text={title} /></b>
          {#if detail}<span><Text text={detail} /></span>{/if}
          {#if key && choose}<kbd translate="no" aria-hidden="true">{key}</kbd>{/if}
        </button>
      {/each}
    </div>
    {@render children()}
  </div>
</section>

<style>
  .prompt {
    display: flex;
    align-items: center;
    gap: 0.25em 0.75em;
    border-radius: 0.9em;
    line-height: 1.2;
  }
  p {
    flex: 1;
    min-width: 0;
    max-height: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-align: center;
  }
  p b {
    display: block;
    font-size: 1.2em;
  }
  p span {
    font-size: 0.92em;
  }
  .mine p b {
    color: var(--accent-text);
  }
  .options {
    display: flex;
    align-items: stretch;
    gap: 0.4em;
  }
  .answers {
    display: contents;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0.15em 0.6em;
    border: 1px solid transparent;
    border-radius: 0.7em;
    background: var(--paper);
    box-shadow: 0 3px 0 #b7a67f;
    color: var(--ink);
    line-height: 1.12;
    animation: offer 160ms var(--ease);
  }
  button:hover {
    filter: brightness(1.05);
  }
  button:active {
    translate: 0 1px;
  }
  button span {
    font-size: 0.8em;
  }
  .primary {
    background: var(--accent);
    box-shadow: 0 3px 0 var(--accent-deep);
    color: var(--on-accent);
  }
  .quiet,
  [aria-disabled='true'] {
    border-color: var(--table-line);
    background: var(--water-deep);
    box-shadow: none;
    color: var(--text-soft);
  }
  [aria-disabled='true'] {
    border-style: dashed;
    cursor: not-allowed;
  }
  /* Only a slow answer takes long enough to show it. */
  .passed {
    visibility: hidden;
    transition: visibility 0s 400ms;
  }
  .suggested {
    box-shadow:
      0 0 0 3px var(--foam),
      0 0 16px 2px var(--foam);
  }
  kbd {
    position: absolute;
    top: 0.45em;
    right: 0.5em;
    display: none;
    padding: 0 0.35em;
    border: 1px solid #2e201459;
    border-radius: 0.35em;
    font: 0.62em / 1.4 var(--font);
  }
  [data-verb='resolve'] kbd {
    position: static;
    justify-self: center;
    margin-top: 0.3em;
  }
  @media (hover: hover) {
    .desktop kbd {
      display: block;
    }
  }

  .row.asking:not(.beside) {
    padding: 0.3em 0.55em 0.45em 1.1em;
    background: #061f26c7;
    box-shadow: inset 0 0 0 1px #ff846580;
  }
  .row.asking p {
    text-align: left;
  }
  .row .options {
    height: 88%;
  }
  .row:not(.asking) .options {
    align-items: center;
  }
  .desktop:not(.beside) button {
    width: 10.5em;
  }
  .row.portrait {
    font-size: 0.8em;
  }
  .row.portrait.asking p span {
    display: none;
  }
  .beside {
    gap: 0;
  }
  .beside .options {
    height: 80%;
    margin-bottom: 0.9em;
  }
  .beside::after {
    position: absolute;
    bottom: 0;
    left: calc(var(--point) - 0.5em);
    border: solid transparent;
    border-width: 0.5em 0.5em 0;
    border-top-color: var(--accent);
    content: '';
  }

  .stacked,
  .column {
    font-size: 0.88em;
  }
  .stacked:not(.asking) p span {
    display: block;
    font-size: 0.88em;
  }
  .stacked.asking,
  .column {
    flex-direction: column;
    align-items: stretch;
    padding-bottom: 3px;
  }
  .stacked.asking p {
    flex: 0 1 auto;
    font-size: 0.94em;
  }
  .stacked.asking p b {
    display: inline;
    font-size: 1em;
  }
  .stacked.asking {
    justify-content: center;
  }
  .stacked.asking .options {
    flex: 1 0 auto;
    max-height: 4.6em;
  }
  .stacked button {
    padding-inline: 0.3em;
  }
  .column p {
    padding-inline: 0.4em;
    display: grid;
    align-content: center;
    gap: 0.2em;
  }
  .column.asking p b {
    font-size: 1.05em;
  }
  .column.asking {
    gap: 0.4em;
  }
  .column .options {
    flex-direction: column;
    gap: 0.5em;
  }
  .column button {
    flex: none;
    min-height: 48px;
  }
  @keyframes offer {
    from {
      translate: 0 5px;
    }
  }
</style>
