<script lang="ts">
  import { reasonText } from '../game/reasons';
  import { t } from '../i18n';
  import { describeEvent } from '../table/narration';
  import Button from '../ui/Button.svelte';
  import type { Line } from './line.svelte';
  import type { Playback } from './playback.svelte';
  import type { Study } from './study.svelte';
  import StudyBar from './StudyBar.svelte';

  let { playback, study, line }: { playback: Playback; study: Study; line: Line } = $props();

  const { seating } = $derived(playback);
  const kind = $derived(line.better ? 'better' : 'other');
  const text = $derived.by(() => {
    const told = describeEvent(study.scene.events.at(-1)!, seating);
    if (line.shown === 1)
      return `${told} ${reasonText(line.reason, line.first.seat, seating.players)}`;
    return line.shown === line.frames.length ? `${told} ${t('line.basis')}` : told;
  });
</script>

<StudyBar
  label={t(`line.${kind}`)}
  title={t(`line.${kind}.place`, { step: line.shown, length: line.frames.length })}
  {text}
>
  <Button icon="left" label={t('replay.back')} onclick={() => line.step(-1)} />
  <Button icon="right" label={t('replay.forward')} onclick={() => line.step(1)} />
  <Button variant="primary" onclick={() => study.leave()}>{t('line.leave')}</Button>
</StudyBar>
