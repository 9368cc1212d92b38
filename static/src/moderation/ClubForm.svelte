<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import { dateText } from '../ui/format';
  import Loaded from '../ui/Loaded.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { toast } from '../ui/toast.svelte';

  const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];
  const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const id = $props.id();

  let typed = $state({ name: '', line: '', chat_url: '', time_zone: '' });

  function show(club: typeof site.club): void {
    site.club = club;
    typed = { ...club, line: club.line ?? '', chat_url: club.chat_url ?? '' };
  }

  // Another organiser may have changed them since this tab was opened.
  const current = new Resource(async () => {
    const { club } = await http.get('/api/site');
    show(club);
    return club;
  });

  const zoneHint = $derived(
    ZONES.includes(typed.time_zone)
      ? t('club.zone.now', {
          time: dateText(Date.now() / 1000, { timeStyle: 'short', timeZone: typed.time_zone }),
        })
      : t('club.zone.hint'),
  );

  async function save(): Promise<void> {
    show(await http.put('/api/club', { body: typed }));
    toast(t('club.saved'));
  }
</script>

<Loaded resource={current}>
  <Form action={t('club.save')} run={save}>
    <Field label={t('club.name')} hint={t('club.name.hint')} bind:value={typed.name} />
    <Field label={t('club.line')} hint={t('club.line.hint')} bind:value={typed.line} />
    <Field
      label={t('club.chatUrl')}
      hint={t('club.chatUrl.hint')}
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      bind:value={typed.chat_url}
    />
    <Field
      label={t('club.zone')}
      hint={zoneHint}
      list="{id}-zones"
      autocomplete="off"
      spellcheck="false"
      bind:value={typed.time_zone}
    />
    <datalist id="{id}-zones">
      {#each ZONES as zone (zone)}<option value={zone}></option>{/each}
    </datalist>
    {#if typed.time_zone !== OWN_ZONE}
      <p>
        <Button size="small" icon="clock" onclick={() => (typed.time_zone = OWN_ZONE)}>
          {t('club.zone.own', { zone: OWN_ZONE })}
        </Button>
      </p>
    {/if}
  </Form>
</Loaded>
