<script lang="ts">
  import { t } from '../i18n';
  import Sentence from '../ui/Sentence.svelte';
</script>

<p class="soft small">
  <Sentence key="auth.policies">
    {#snippet link()}<a href="/policies" target="_blank">{t('auth.policies.link')}</a>{/snippet}
  </Sentence>
</p>
