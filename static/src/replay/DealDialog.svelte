<script lang="ts">
  import { t } from '../i18n';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { DealCheck } from './deal';

  let { deal, onclose }: { deal: DealCheck; onclose: () => void } = $props();

  const finding = $derived(!deal.matches ? 'broken' : deal.kept ? 'witnessed' : 'unwitnessed');
</script>

<Dialog title={t(deal.matches ? 'deal.good' : 'deal.bad')} {onclose}>
  <p>{t(`deal.${finding}`)}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll the dialog) -->
  <dl class="small" tabindex="0">
    {#each ['seed', 'hash', 'commitment', 'kept'] as const as name (name)}
      {#if deal[name]}
        {const same = $derived(deal[name] === deal.hash)}
        <dt>
          {t(`deal.${name}`)}
          {#if name === 'commitment' || name === 'kept'}
            <span class={{ same }}>
              <Icon name={same ? 'check' : 'alert'} />
              {t(same ? 'deal.same' : 'deal.differs')}
            </span>
          {/if}
        </dt>
        <dd><code class="soft">{deal[name]}</code></dd>
      {/if}
    {/each}
  </dl>
  <p class="soft small">{t('deal.limits')}</p>
</Dialog>

<style>
  dl {
    padding: 0.1em 0.9em 0.8em;
    border-radius: var(--radius);
    background: var(--surface-sunk);
    line-height: 1.3;
  }
  dt {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    margin-top: 0.7em;
    font-weight: var(--bold);
  }
  span {
    flex: none;
    color: var(--bad);
  }
  .same {
    color: var(--good);
  }
  code {
    display: block;
    max-width: 32.5ch;
    word-break: break-all;
  }
</style>
