<!-- @component One provider's row in the settings, where it is linked and unlinked. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { http } from '../api/http';
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConfirmIdentity from './ConfirmIdentity.svelte';
  import { goToProvider, reopened } from './providers';
  import Setting from './Setting.svelte';

  interface Props {
    provider: Schemas['OwnProvider'];
    /** Whether the member has no way in but one. */
    oneWayIn: boolean;
    ondone: () => unknown;
  }

  let { provider, oneWayIn, ondone }: Props = $props();

  let open = $state(false);
  let password = $state('');
  const named = $derived({ provider: provider.name });
  const linked = $derived(provider.linked_as !== null);
  const last = $derived(linked && oneWayIn);
  const action = $derived(t(linked ? 'provider.unlink' : 'provider.link', named));

  onMount(() => void (open = !!reopened([provider.id])));

  async function change(): Promise<void> {
    if (!linked) return goToProvider(provider.id, 'link', '/settings', password);
    const path = { provider: provider.id };
    await http.post('/api/me/providers/{provider}/unlink', { path, body: { password } });
    await ondone();
  }

  function onclose(): void {
    [open, password] = [false, ''];
  }
</script>

<Setting
  title={provider.name}
  text={t(last ? 'provider.last' : linked ? 'provider.linked.text' : 'provider.link.text', named)}
>
  {#snippet status()}
    {#if linked}
      <p>
        <bdi translate="no">{provider.linked_as}</bdi>
        <Badge tone="good">{t('provider.linked')}</Badge>
      </p>
    {/if}
  {/snippet}
  {#if !last}<Button size="small" onclick={() => (open = true)}>{action}</Button>{/if}
  {#if open}
    <FormDialog
      title={action}
      text={t(linked ? 'provider.unlink.text' : 'provider.link.text', named)}
      action={linked ? action : t('provider.continue', named)}
      variant={linked ? 'danger' : 'primary'}
      run={change}
      {onclose}
    >
      <ConfirmIdentity dialog={provider.id} bind:password />
    </FormDialog>
  {/if}
</Setting>
