<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import { copyField } from '../ui/copy';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import { toast } from '../ui/toast.svelte';

  let { bot, ondone, onclose }: { bot: boolean; ondone: () => unknown; onclose: () => void } =
    $props();

  let name = $state('');
  let token = $state<string>();
  let box = $state<HTMLElement>();

  const field = () => box?.querySelector('input') ?? null;
  // The button that had the focus has gone.
  $effect(() => field()?.focus());

  async function create(): Promise<void> {
    ({ token } = await http.post('/api/me/tokens', { body: { name } }));
    ondone();
  }

  const copy = () => toast(t(copyField(field()) ? 'tokens.copied' : 'tokens.copyByHand'));
</script>

<Dialog title={t(token ? 'tokens.issued' : 'tokens.new')} {onclose}>
  {#if token}
    <div class="stack" bind:this={box}>
      <Field
        label={t('tokens.value')}
        hint={t('tokens.issued.text')}
        value={token}
        readonly
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button variant="primary" icon="copy" wide onclick={copy}>{t('tokens.copy')}</Button>
      {#if bot}
        <p class="soft small">
          {t('tokens.command')}
          <code translate="no">cuttle connect mybot:bot --url {location.origin}</code>
        </p>
      {/if}
    </div>
  {:else}
    <Form action={t('tokens.create')} run={create}>
      <Field
        label={t('tokens.name')}
        hint={t('tokens.name.hint')}
        autocomplete="off"
        maxlength={60}
        required
        bind:value={name}
      />
    </Form>
  {/if}
</Dialog>

<style>
  code {
    display: block;
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunk);
    color: var(--text);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
