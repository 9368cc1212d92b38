<script lang="ts">
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { LESSONS } from './lessons';
  import PlayButtons from './PlayButtons.svelte';
  import Speech from './Speech.svelte';
  import type { Tutor } from './tutor.svelte';

  /** What the coach says, and the way on from there. */
  let { tutor }: { tutor: Tutor } = $props();

  const { stage, words } = $derived(tutor);
  const finished = $derived(stage === 'done' && tutor.last);
  const playing = $derived(stage === 'asking' || stage === 'moving');
</script>

{#snippet buttons()}
  {#if finished}
    <PlayButtons />
  {:else if stage === 'done'}
    <Button variant="primary" onclick={() => tutor.open(tutor.index + 1)}>
      {t('learn.next', { lesson: t(`learn.${LESSONS[tutor.index + 1].name}`) })}
      <Icon name="forward" />
    </Button>
  {:else}
    <Button variant="primary" icon="rematch" onclick={() => tutor.retry()}>
      {t('common.retry')}
    </Button>
  {/if}
{/snippet}

<Speech label={t('learn.coach')} {stage} buttons={playing ? undefined : buttons}>
  {#if finished}<h2>{t('learn.finished')}</h2>{/if}
  {#key words}
    <p>
      {#each words.split('*') as part, index (index)}
        {#if index % 2}<b>{part}</b>{:else}{part}{/if}
      {/each}
    </p>
  {/key}
  {#if finished && site.ranked_rules !== 'cttl'}
    <a class="small" href="/rules#rulesets">
      {t('learn.otherRules', { ranked: t(`rules.name.${site.ranked_rules}`) })}
    </a>
  {/if}
</Speech>

<style>
  p {
    text-wrap: pretty;
    animation: speak 300ms var(--ease);
  }
  h2 {
    margin-block: 0.2em 0.15em;
    font-size: 1.45em;
  }
  b {
    display: block;
    color: var(--link);
  }
  @container (width < 38em) {
    b {
      display: inline;
    }
  }
  @keyframes speak {
    from {
      opacity: 0;
      translate: 0 4px;
    }
  }
</style>
