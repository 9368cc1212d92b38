<script lang="ts">
  import { locale, t } from '../i18n';
  import { chooseLanguage } from '../language.svelte';
  import { site } from '../site.svelte';
  import Button from './Button.svelte';
  import { toastError } from './toast.svelte';

  const id = $props.id();

  function ownName(language: string): string {
    const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
    return name[0].toLocaleUpperCase(language) + name.slice(1);
  }
</script>

<!-- Buttons, since the arrow keys of a list would reload the page at each step. -->
<div role="group" aria-labelledby={id}>
  <b {id}>{t('language.title')}</b>
  <div class="cluster" translate="no">
    {#each site.languages as language (language)}
      <Button
        size="small"
        lang={language}
        icon={language === locale() ? 'check' : undefined}
        aria-pressed={language === locale()}
        onclick={() => chooseLanguage(language).catch(toastError)}
      >
        <span>{ownName(language)}</span>
      </Button>
    {/each}
  </div>
  {#if locale() !== 'en'}<p class="soft">{t('language.note')}</p>{/if}
</div>

<style>
  [role='group'] {
    display: grid;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }
  .cluster {
    gap: var(--space-2);
  }
  /* The system's face, so that nobody downloads a font for one word. */
  span {
    font-family: var(--font-data);
  }
  p {
    font-size: var(--text-xs);
  }
</style>
