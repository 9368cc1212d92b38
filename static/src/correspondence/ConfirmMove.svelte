<script lang="ts">
  import NoticeBar from '../game/NoticeBar.svelte';
  import { t } from '../i18n';
  import { moveWords } from '../table/narration';
  import Button from '../ui/Button.svelte';

  let { move, answer }: { move: string; answer: (send: boolean) => void } = $props();

  const { kind, params } = $derived(moveWords(move));
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && answer(false)} />

<NoticeBar icon="help" text={t(`correspondence.ask.${kind}`, params)}>
  <Button
    variant="primary"
    size="small"
    onclick={() => answer(true)}
    {@attach (button: HTMLElement) => button.focus()}
  >
    {t('correspondence.send')}
  </Button>
  <Button size="small" onclick={() => answer(false)}>{t('correspondence.takeBack')}</Button>
</NoticeBar>
