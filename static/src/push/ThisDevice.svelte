<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { turnOff } from './device';
  import Obstacle from './Obstacle.svelte';
  import { PushSwitch } from './switch.svelte';

  interface Props {
    settings: Schemas['NotificationSettings'];
    reload: () => Promise<void>;
  }

  let { settings, reload }: Props = $props();

  const push = new PushSwitch();
  const on = $derived(settings.subscribed && !push.obstacle);
  const elsewhere = $derived(settings.devices - Number(settings.subscribed));
</script>

<Panel title={t('push.title')} lead={t(on ? 'push.on' : 'push.off')}>
  {#snippet aside()}
    {#if on}
      <ActionButton size="small" run={() => turnOff().finally(reload)}>
        {t('push.turnOff')}
      </ActionButton>
    {:else if !push.obstacle}
      <Button
        variant="primary"
        icon="bell"
        busy={push.busy}
        onclick={() => push.turnOn().then(reload)}
      >
        {t('push.turnOn')}
      </Button>
    {/if}
  {/snippet}
  {#if push.obstacle}<Notice><Obstacle obstacle={push.obstacle} /></Notice>{/if}
  {#if push.problem}<Notice tone="bad">{push.problem}</Notice>{/if}
  {#if elsewhere > 0}<p class="soft small">{t('push.elsewhere', { count: elsewhere })}</p>{/if}
</Panel>
