<script lang="ts">
  import { onMount } from 'svelte';
  import { http } from '../api/http';
  import { unblock } from '../friends/relations';
  import { t } from '../i18n';
  import AvatarDialog from '../profile/AvatarDialog.svelte';
  import type { Me } from '../session.svelte';
  import { site } from '../site.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import PersonRow from '../ui/PersonRow.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { Task } from '../ui/task.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import DownloadButton from './DownloadButton.svelte';
  import EmailDialog from './EmailDialog.svelte';
  import PasswordDialog from './PasswordDialog.svelte';
  import { reopened } from './providers';
  import ProviderSetting from './ProviderSetting.svelte';
  import { leave } from './redirect';
  import Setting from './Setting.svelte';
  import { sendsMail } from './site';
  import TokenSettings from './TokenSettings.svelte';

  let { me }: { me: Me } = $props();

  const POLL_MS = 60_000;

  let dialog = $state<'avatar' | 'password' | 'email' | 'noEmail' | 'signOut' | 'delete'>();
  const onclose = () => (dialog = undefined);
  onMount(() => void (dialog = reopened(['password', 'email', 'noEmail', 'delete'])));

  const hasProviders = $derived(!me.guest && site.providers.length > 0);
  const resource = new Resource(async () => {
    const [account, mail, own] = await Promise.all([
      http.get('/api/me/account'),
      sendsMail(),
      hasProviders ? http.get('/api/me/providers') : null,
    ]);
    return { ...account, mail, providers: own?.providers ?? [] };
  }).keepFresh(() => me, POLL_MS);

  const download = new Task();

  /** An unconfirmed address that went with the old password. */
  let dropped = $state<string>();

  async function passwordChanged(): Promise<void> {
    const pending = resource.value?.unconfirmed_email;
    await resource.reload();
    const { email, unconfirmed_email } = resource.value ?? {};
    if (pending && pending !== email && !unconfirmed_email) dropped = pending;
  }

  const signOutEverywhere = () =>
    http.post('/api/auth/logout-everywhere').then(() => leave('/login', 'settings.devices.done'));
</script>

<Loaded {resource}>
  {#snippet children({ email, unconfirmed_email, mail, blocked, blocked_bots, providers })}
    {const linked = $derived(providers.filter((each) => each.linked_as !== null))}
    {#if !me.guest}
      <Panel title={t('avatar.title')} lead={t('avatar.lead')}>
        <div class="cluster">
          <Avatar player={me} size={56} />
          <Button size="small" onclick={() => (dialog = 'avatar')}>{t('avatar.choose')}</Button>
        </div>
      </Panel>
      <Panel title={t('settings.signIn')}>
        <ul class="rows">
          <Setting
            title={t('auth.password')}
            text={t(me.has_password ? 'settings.password.text' : 'settings.password.set.text')}
          >
            <Button size="small" onclick={() => (dialog = 'password')}>
              {t(me.has_password ? 'settings.password.change' : 'settings.password.set')}
            </Button>
          </Setting>
          {#each providers as provider (provider.id)}
            <ProviderSetting
              {provider}
              oneWayIn={!me.has_password && linked.length === 1}
              ondone={resource.reload}
            />
          {/each}
          <Setting
            title={t('settings.email')}
            text={t(mail ? 'settings.email.text' : 'forgot.noMail')}
          >
            {#snippet status()}
              {#if email}<p>
                  {email}
                  <Badge tone="good">{t('settings.email.confirmed')}</Badge>
                </p>{/if}
              {#if unconfirmed_email}<p role="status">
                  {unconfirmed_email}
                  <Badge tone="brass">{t('settings.email.pending')}</Badge>
                </p>{/if}
              {#if dropped && dropped !== email && !unconfirmed_email}
                <Notice>{t('settings.email.dropped', { email: dropped })}</Notice>
              {/if}
            {/snippet}
            {#if mail}
              <Button size="small" onclick={() => (dialog = 'email')}>
                {t(email || unconfirmed_email ? 'play.change' : 'settings.email.add')}
              </Button>
            {/if}
            {#if email || unconfirmed_email}
              <Button
                variant="ghost"
                icon="trash"
                label={t('settings.email.remove')}
                onclick={() => (dialog = 'noEmail')}
              />
            {/if}
          </Setting>
          <Setting title={t('settings.devices')} text={t('settings.devices.text')}>
            <Button size="small" onclick={() => (dialog = 'signOut')}>
              {t('settings.devices.signOut')}
            </Button>
          </Setting>
        </ul>
      </Panel>
    {/if}

    <Panel
      title={t('settings.blocked')}
      lead={blocked.length ? `${t('block.text')} ${t('block.queue')}` : t('settings.blocked.none')}
    >
      {#if blocked.length}
        <ul class="rows">
          {#each blocked as username (username)}
            <PersonRow player={{ username, bot: blocked_bots.includes(username) }}>
              <ActionButton size="small" run={() => unblock(username).then(resource.reload)}>
                {t('block.undo')}
              </ActionButton>
            </PersonRow>
          {/each}
        </ul>
      {/if}
    </Panel>

    {#if !me.guest}<TokenSettings {me} />{/if}

    <Panel title={t('settings.data')}>
      <ul class="rows">
        <Setting title={t('settings.download')} text={t('settings.download.text')}>
          {#snippet status()}
            {#if download.error}<Notice tone="bad">{download.message}</Notice>{/if}
          {/snippet}
          <DownloadButton task={download} />
        </Setting>
        <Setting title={t('settings.delete')} text={t('settings.delete.text')}>
          <Button size="small" variant="danger" onclick={() => (dialog = 'delete')}>
            {t('settings.delete.action')}
          </Button>
        </Setting>
      </ul>
    </Panel>
  {/snippet}
</Loaded>

{#if dialog === 'avatar'}
  <AvatarDialog {me} {onclose} />
{:else if dialog === 'password'}
  <PasswordDialog first={!me.has_password} ondone={passwordChanged} {onclose} />
{:else if dialog === 'email' || dialog === 'noEmail'}
  <EmailDialog removing={dialog === 'noEmail'} ondone={resource.reload} {onclose} />
{:else if dialog === 'signOut'}
  <FormDialog
    title={t('settings.devices.signOut')}
    text={t('settings.devices.text')}
    action={t('auth.signOut')}
    run={signOutEverywhere}
    {onclose}
  />
{:else if dialog === 'delete'}
  <DeleteDialog {me} {onclose} />
{/if}
