<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import Button from '../ui/Button.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import Preferences from '../ui/Preferences.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Log from './Log.svelte';
  import type { GameEvent, Rules, Seating } from './types';

  /** The log, the rules card and the settings, with whatever the page adds. */
  interface Props {
    events: GameEvent[];
    seating: Seating;
    rules: Rules;
    onshortcuts: () => void;
    close: () => void;
    log?: Snippet<[() => void]>;
    children?: Snippet;
  }

  let { events, seating, rules, onshortcuts, close, log, children }: Props = $props();

  const TABS = ['log', 'rules', 'settings'] as const;

  let tab = $state<(typeof TABS)[number]>('log');

  function keepPlace(sheet: HTMLElement): void {
    if (tab !== 'log') sheet.scrollTop = 0;
    else if (!log && events.length) sheet.scrollTop = sheet.scrollHeight;
  }
</script>

<div class="side">
  <div class="own">{@render children?.()}</div>
  <Segmented
    label={t('panel.show')}
    hideLabel
    options={TABS.map((value) => ({ value, label: t(`panel.${value}`) }))}
    bind:value={tab}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section tabindex="0" aria-label={t(`panel.${tab}`)} {@attach keepPlace}>
    {#if tab === 'log' && log}{@render log(close)}{:else if tab === 'log'}
      <Log {events} {seating} />
    {:else if tab === 'settings'}
      <Preferences />
    {:else}
      {#await import('../cards/RulesCard.svelte')}
        <Spinner />
      {:then { default: RulesCard }}
        <RulesCard {rules} />
      {:catch error}
        <ErrorState {error} />
      {/await}
    {/if}
  </section>
  <div class="foot">
    <Button variant="ghost" size="small" icon="home" href="/">{t('panel.home')}</Button>
    <Button
      variant="ghost"
      icon={preferences.sound ? 'sound' : 'mute'}
      label={t(preferences.sound ? 'panel.mute' : 'panel.unmute')}
      onclick={() => (preferences.sound = !preferences.sound)}
    />
    <Button variant="ghost" icon="keyboard" label={t('keys.title')} onclick={onshortcuts} />
  </div>
</div>

<style>
  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75em;
    min-width: 0;
    min-height: 0;
  }
  /* It scrolls when room is short, so that the way home stays in sight. */
  .own {
    display: grid;
    flex: 0 1 auto;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  section {
    position: relative;
    flex: 1 1 0;
    min-height: min(7em, 15dvh);
    overflow-y: auto;
    font-size: 0.9em;
    scrollbar-width: thin;
  }
  .foot {
    display: flex;
    margin: 0 -0.5em -0.5em;
    padding-top: 0.25em;
    border-top: 1px solid var(--line);
  }
  .foot > :global(:first-child) {
    margin-right: auto;
  }
  /* A phone on its side has no height to spare, so the sheet gets a column of its own. */
  @media (height < 540px) and (width >= 600px) {
    .side {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.5em 1.25em;
    }
    .own {
      grid-row: 1 / 3;
    }
    section {
      grid-area: 2 / 2 / 4;
    }
  }
</style>
