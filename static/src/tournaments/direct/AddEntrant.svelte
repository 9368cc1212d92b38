<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { optionsOf } from '../../lobby/choices';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  let { page, reload }: { page: Schemas['TournamentPage']; reload: () => Promise<unknown> } =
    $props();

  const KINDS = optionsOf([true, false], (plain) =>
    t(plain ? 'direct.add.byName' : 'direct.add.byAccount'),
  );

  let byName = $state(true);
  const justAName = $derived(page.real_cards && byName);
  let typed = $state('');

  async function add(): Promise<void> {
    const sent = typed;
    await http.post('/api/tournaments/{tournament_id}/entrants', {
      path: { tournament_id: page.tournament_id },
      body: justAName ? { name: sent } : { username: sent },
    });
    if (typed === sent) typed = ''; // the next name may be under way already
    void reload();
  }
</script>

<Form action={t(justAName ? 'direct.add' : 'direct.invite')} variant="secondary" run={add}>
  {#if page.real_cards}
    <Segmented label={t('direct.add.how')} hideLabel options={KINDS} bind:value={byName} />
  {/if}
  <Field
    label={t(justAName ? 'direct.add.name' : 'direct.invite.name')}
    hint={justAName ? undefined : t('direct.invite.hint')}
    autocomplete="off"
    autocapitalize={justAName ? 'words' : 'off'}
    spellcheck="false"
    maxlength={30}
    required
    bind:value={typed}
  />
</Form>
