<script lang="ts">
  import { http } from '../api/http';
  import type { Profile } from '../api/types';
  import { t } from '../i18n';
  import { labelledName } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';

  /** Makes a member an organiser, or takes the role away. */
  let { profile, ondone }: { profile: Profile; ondone: () => unknown } = $props();

  let asking = $state(false);

  const change = $derived(profile.organiser ? 'dismiss' : 'appoint');

  async function run(): Promise<void> {
    const path = { username: profile.username };
    if (profile.organiser) await http.delete('/api/moderation/organisers/{username}', { path });
    else await http.put('/api/moderation/organisers/{username}', { path });
    ondone();
  }
</script>

{#if !profile.guest && !profile.moderator}
  <Button size="small" icon="trophy" onclick={() => (asking = true)}>
    {t(`organiser.${change}`)}
  </Button>
{/if}
{#if asking}
  <FormDialog
    title={t(`organiser.${change}.title`, { name: labelledName(profile) })}
    text={t(`organiser.${change}.text`)}
    action={t(`organiser.${change}`)}
    {run}
    onclose={() => (asking = false)}
  />
{/if}
