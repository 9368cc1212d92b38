<script lang="ts">
  import { http } from '../../api/http';
  import { t } from '../../i18n';
  import { navigate } from '../../router.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Panel from '../../ui/Panel.svelte';

  let code = $state('');

  async function find(): Promise<void> {
    const path = { tournament_id: code.replace(/[^a-z0-9]/gi, '') || '0' };
    const { tournament_id } = await http.get('/api/tournaments/{tournament_id}', { path });
    navigate(`/tournaments/${tournament_id}`);
  }
</script>

<Panel title={t('events.code')}>
  <Form action={t('events.code.action')} variant="secondary" run={find}>
    <Field
      label={t('events.code.label')}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      required
      bind:value={code}
    />
  </Form>
</Panel>
