<script lang="ts">
  import { t } from '../i18n';
  import { LESSONS } from './lessons';
  import type { Tutor } from './tutor.svelte';

  let { tutor }: { tutor: Tutor } = $props();

  function filled(index: number): number {
    if (index !== tutor.index) return Number(tutor.passed[LESSONS[index].name]);
    return tutor.stage === 'done' ? 1 : tutor.stepIndex / tutor.lesson.steps.length;
  }
</script>

<div class="progress" data-meta>
  <p>
    <b>{t(`learn.${tutor.lesson.name}`)}</b>
    <span class="soft">{t('learn.count', { number: tutor.index + 1, total: LESSONS.length })}</span>
  </p>
  <div class="bars">
    {#each LESSONS as { name }, index (name)}
      <span class={{ here: index === tutor.index }} style:--filled="{100 * filled(index)}%"></span>
    {/each}
  </div>
</div>

<style>
  .progress {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1em;
  }
  p {
    display: flex;
    flex: auto;
    align-items: baseline;
    gap: 0.6em;
    white-space: nowrap;
  }
  .bars {
    display: flex;
    flex: 9 1 10em;
    gap: 0.3em;
    padding: 1px;
  }
  .bars span {
    flex: 1;
    height: 0.42em;
    border-radius: 1em;
    background: linear-gradient(var(--link) 0 0) 0 / var(--filled) no-repeat
      light-dark(var(--line), #8fe0d640);
    transition: background-size 400ms var(--ease);
  }
  .here {
    outline: 1px solid var(--link);
  }
</style>
