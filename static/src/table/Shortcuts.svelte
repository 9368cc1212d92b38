<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Dialog from '../ui/Dialog.svelte';
  import { OPTION_KEYS } from './keyboard';

  let { keys, notices, onclose }: { keys?: string[][]; notices?: Snippet; onclose: () => void } =
    $props();

  const MOVE_KEYS = [
    [t('keys.arrows'), t('keys.move')],
    [t('keys.enter'), t('keys.pick')],
    ['1 – 9, 0', t('keys.number')],
    ['D', t('keys.draw')],
    [OPTION_KEYS.points, t('keys.points')],
    [OPTION_KEYS.scuttle, t('keys.scuttle')],
    [OPTION_KEYS.oneoff, t('keys.oneoff')],
    [OPTION_KEYS.permanent, t('keys.permanent')],
    [OPTION_KEYS.counter, t('keys.counter')],
    [t('keys.space'), t('keys.resolve')],
    [OPTION_KEYS.take, t('keys.confirm')],
    [t('keys.escape'), t('keys.back')],
  ];
  const OTHER_KEYS = [
    ['X', t('keys.scrap')],
    ['I', t('keys.summary')],
    ['?', t('keys.sheet')],
  ];
</script>

<Dialog title={t('keys.title')} {onclose}>
  {@render notices?.()}
  <dl class="small">
    {#each [...(keys ?? MOVE_KEYS), ...OTHER_KEYS] as [key, does] (key)}
      <dt><kbd translate="no">{key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.45em 1em;
  }
  dt {
    text-align: right;
  }
  kbd {
    padding: 0.1em 0.55em;
    border: 1px solid var(--line-strong);
    border-bottom-width: 2px;
    border-radius: 0.4em;
    background: var(--surface-sunk);
    font: inherit;
  }
</style>
