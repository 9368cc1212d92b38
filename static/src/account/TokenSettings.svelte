<script lang="ts">
  import { onMount } from 'svelte';
  import { http } from '../api/http';
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import type { Me } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import { dateText } from '../ui/format';
  import FormDialog from '../ui/FormDialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Resource } from '../ui/resource.svelte';
  import BotDialog from './BotDialog.svelte';
  import NewTokenDialog from './NewTokenDialog.svelte';
  import { reopened } from './providers';
  import Setting from './Setting.svelte';

  type Token = Schemas['PersonalToken'];

  let { me }: { me: Me } = $props();

  const POLL_MS = 60_000;

  const resource = new Resource(() => http.get('/api/me/tokens')).keepFresh(() => me, POLL_MS);

  let dialog = $state<'token' | 'bot'>();
  let revoking = $state<Token>();
  const onclose = () => (dialog = revoking = undefined);
  onMount(() => void (dialog = reopened(['bot'])));

  // Folded away from those who use none of it.
  let open = $state(false);
  const used = $derived(me.bot || !!resource.value?.tokens.length);
  $effect(() => {
    if (used) open = true;
  });

  const revoke = ({ token_id }: Token) =>
    http.delete('/api/me/tokens/{token_id}', { path: { token_id } }).then(resource.reload);

  const useText = ({ last_used_at }: Token) =>
    last_used_at === null
      ? t('tokens.unused')
      : t('tokens.used', {
          date: dateText(last_used_at, { dateStyle: 'medium', timeStyle: 'short' }),
        });
</script>

<Panel title={t('tokens.title')}>
  <Loaded {resource}>
    {#snippet children({ tokens })}
      <details bind:open>
        <summary>{t('tokens.lead')}</summary>
        <ul class="rows">
          <Setting
            title={t('bots.account')}
            text={t(me.bot ? 'bots.account.is' : 'bots.account.text')}
          >
            {#if !me.bot}
              <Button size="small" onclick={() => (dialog = 'bot')}>{t('bots.become')}</Button>
            {/if}
          </Setting>
          <Setting title={t('tokens.list')} text={t('tokens.list.text')}>
            <Button size="small" onclick={() => (dialog = 'token')}>{t('tokens.new')}</Button>
          </Setting>
          {#each tokens as token (token.token_id)}
            <li>
              <div class="grow" id="token-{token.token_id}">
                <b translate="no">{token.name}</b>
                <p class="soft data">
                  {t('tokens.made', { date: dateText(token.created_at) })}
                </p>
                <p class="soft data">{useText(token)}</p>
              </div>
              <Button
                size="small"
                aria-describedby="token-{token.token_id}"
                onclick={() => (revoking = token)}
              >
                {t('tokens.revoke')}
              </Button>
            </li>
          {/each}
        </ul>
      </details>
    {/snippet}
  </Loaded>
</Panel>

{#if dialog === 'token'}
  <NewTokenDialog bot={me.bot} ondone={resource.reload} {onclose} />
{:else if dialog === 'bot'}
  <BotDialog {me} {onclose} />
{:else if revoking}
  {const token = $derived(revoking)}
  <FormDialog
    title={t('tokens.revoke.title', { name: token.name })}
    text={t('tokens.revoke.text')}
    action={t('tokens.revoke')}
    variant="danger"
    run={() => revoke(token)}
    {onclose}
  />
{/if}

<style>
  summary {
    margin-block: calc(-1 * var(--space-3));
    padding-block: var(--space-3);
    color: var(--link);
    font-size: var(--text-sm);
    cursor: pointer;
  }
  ul {
    margin-top: var(--space-2);
  }
  b {
    overflow-wrap: anywhere;
  }
  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
