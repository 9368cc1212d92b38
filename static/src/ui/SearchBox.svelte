<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value?: string;
    /** Hears what was typed, trimmed, at a pause or on Enter. */
    onsearch: (text: string) => void;
  }

  let { label, value = '', onsearch }: Props = $props();

  const PAUSE_MS = 200;

  let input: HTMLInputElement;
  let timer: ReturnType<typeof setTimeout>;
  let sent: string;

  function search(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => onsearch((sent = input.value.trim())), delay);
  }

  // Only a change from elsewhere, such as the Back button, may overwrite what is being typed.
  $effect(() => {
    if (value !== sent) input.value = sent = value;
  });
  $effect(() => () => clearTimeout(timer));
</script>

<label class="soft">
  <Icon name="search" />
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    maxlength="100"
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    bind:this={input}
    oninput={() => search(PAUSE_MS)}
    onkeydown={(event) => event.key === 'Enter' && search(0)}
  />
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex: 0 1 18rem;
    align-items: center;
  }
  label :global(svg) {
    position: absolute;
    left: var(--space-3);
  }
  label input[type='search'] {
    width: 100%;
    padding-left: 2.5rem;
    color: var(--text);
  }
  @media (width < 36rem) {
    label {
      flex-grow: 1;
    }
  }
</style>
