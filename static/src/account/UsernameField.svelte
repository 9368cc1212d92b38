<script lang="ts">
  import { t } from '../i18n';
  import Field from '../ui/Field.svelte';

  interface Props {
    value: string;
    /** A name being chosen, rather than one that exists. */
    fresh?: boolean;
    error?: string;
  }

  let { value = $bindable(), fresh = false, error }: Props = $props();
</script>

<Field
  label={t('auth.username')}
  name="username"
  autocomplete="username"
  autocapitalize="none"
  spellcheck="false"
  required
  hint={fresh ? t('auth.username.hint') : undefined}
  {error}
  bind:value
/>
