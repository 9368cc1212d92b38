<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import { placedAt } from './layout/rect';
  import type { Screen } from './layout/screen';
  import type { Zones } from './layout/zones';
  import SidePanel from './SidePanel.svelte';
  import type { GameEvent, Rules, Seating } from './types';

  /** Houses the side panel: beside the cards on a wide screen, and otherwise behind a menu button. */
  interface Props {
    screen: Screen;
    zones: Zones;
    events: GameEvent[];
    seating: Seating;
    rules: Rules;
    meta?: Snippet<[boolean]>;
    notices?: Snippet;
    panel?: Snippet<[() => void]>;
    log?: Snippet<[() => void]>;
    keys?: string[][];
    /** The decision that waits for the player, which the drawer must not hide. */
    waiting?: Snippet;
    oncover: (covered: boolean) => void;
  }

  let {
    screen,
    zones,
    events,
    seating,
    rules,
    meta,
    notices,
    panel,
    log,
    keys,
    waiting,
    oncover,
  }: Props = $props();

  let sheet = $state<'menu' | 'keys' | null>(null);

  $effect(() => oncover(sheet === 'keys' || (sheet === 'menu' && !screen.panel)));

  export function close(): void {
    sheet = null;
  }

  export function showKeys(): void {
    sheet = 'keys';
  }
</script>

{#snippet side()}
  <SidePanel {events} {seating} {rules} {log} {close} onshortcuts={showKeys}>
    {@render panel?.(close)}
  </SidePanel>
{/snippet}

{#if screen.panel}
  <aside class="themed" aria-label={t('panel.title')} style:width="{screen.panel}px">
    {#if meta}<div>{@render meta(false)}</div>{/if}
    {@render side()}
  </aside>
{:else}
  <div class={['meta', screen.arrangement]} {@attach placedAt(zones.meta)}>
    {@render meta?.(screen.arrangement === 'portrait')}
  </div>
  <div class="menu" {@attach placedAt(zones.menu)}>
    <Button icon="menu" label={t('panel.title')} onclick={() => (sheet = 'menu')} />
  </div>
  {#if sheet === 'menu'}
    <Dialog title={t('panel.drawer')} wide={screen.arrangement === 'landscape'} onclose={close}>
      {#snippet aside()}
        <p class="waiting on-water" role="status" hidden={!waiting}>{@render waiting?.()}</p>
      {/snippet}
      <div class="drawer">{@render notices?.()}{@render side()}</div>
    </Dialog>
  {/if}
{/if}
{#if sheet === 'keys'}
  <LazyDialog load={import('./Shortcuts.svelte')} props={{ keys, notices, onclose: close }} />
{/if}

<style>
  aside {
    position: absolute;
    inset: 0 0 0 auto;
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    padding: 1em;
    overflow-y: auto;
    border-left: 2px solid var(--brass);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    -webkit-user-select: text;
    user-select: text;
  }
  .meta {
    display: grid;
    align-items: center;
    overflow: hidden;
    font-size: 0.75em;
    line-height: 1.2;
  }
  .landscape {
    font-size: 0.7em;
    line-height: 1.05;
  }
  .menu {
    display: grid;
  }
  .drawer {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: min(36rem, 100dvh - 7.5rem);
  }
  .waiting:not([hidden]) {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
    margin-left: auto;
    padding: 0.25em 0 0.25em 0.6em;
    border-radius: 0.7em;
    background: var(--water-deep);
    box-shadow: inset 0 0 0 2px var(--accent);
    font-size: min(0.75em, 3.4vw);
    line-height: 1.1;
  }
  /* A clock brings its own padding. */
  .waiting > :global(:only-child) {
    margin-right: 0.6em;
  }
</style>
