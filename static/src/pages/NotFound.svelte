<script lang="ts">
  import { t } from '../i18n';
  import Page from '../ui/Page.svelte';
</script>

<Page title={t('notFound.title')}><a href="/">{t('site.name')}</a></Page>
