<script lang="ts">
  import { t } from '../i18n';
  import Guide from '../rules/Guide.svelte';
  import Prose from '../rules/Prose.svelte';
  import Page from '../ui/Page.svelte';

  const SECTIONS = ['fair', 'lapses', 'reports', 'data', 'leaving'] as const;
</script>

<Page title={t('policies.title')} lead={t('policies.lead')}>
  <Guide ids={SECTIONS} title={(id) => t(`policies.${id}.title`)}>
    {#snippet section(id)}<Prose text={t(`policies.${id}.text`)} />{/snippet}
  </Guide>
</Page>
